/* The terms of a new tournament. Choosing a row steps it on to its next value. */
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/tournament/tournament.h"
#include "common/base/text.h"

enum {
    MAX_VALUES = 6,
    MAX_NAME_BYTES = 128,
    MAX_MAPS = 16,
};

static const struct term {
    const char *parameter;
    const char *label;
    struct {
        const char *json;
        const char *label;
    } values[MAX_VALUES]; /* the default first, and ended by an empty one */
} terms[] = {
    {"format",
     "Format",
     {{"\"single_elimination\"", "single elimination"}, {"\"round_robin\"", "round robin"}}},
    {"team_size", "Teams", {{"1", "no"}, {"2", "of two"}, {"3", "of three"}, {"4", "of four"}}},
    {"size",
     "Entries",
     {{"8", "up to 8"},
      {"16", "up to 16"},
      {"32", "up to 32"},
      {"64", "up to 64"},
      {"4", "up to 4"}}},
    {"best_of", "A match is", {{"1", "one battle"}, {"3", "best of three"}, {"5", "best of five"}}},
    {"third_place", "Third place", {{"false", "shared"}, {"true", "played for"}}},
    {"pace",
     "Pace",
     {{"\"rounds\"", "rounds"},
      {"\"sides\"", "sides"},
      {"\"gauge\"", "gauge"},
      {"\"active\"", "active"}}},
    {"no_luck", "Luck", {{"false", "on"}, {"true", "off"}}},
    {"placement", "Start", {{"false", "fixed tiles"}, {"true", "choose tiles"}}},
    {"turn_seconds",
     "Turn clock",
     {{"60", "60 s"}, {"120", "2 min"}, {"15", "15 s"}, {"30", "30 s"}}},
    {"enter", "I will", {{"true", "play too"}, {"false", "only organise"}}},
};

struct proposal {
    char name[MAX_NAME_BYTES + 1];
    uint32_t left_out; /* a bit for each versus map that is not in the pool */
    size_t chosen[COUNT_OF(terms)];
};

/* Lists the versus maps that a pool can be made of, and says how many. */
static int list_maps(const struct app *app, const struct named_map *maps[MAX_MAPS])
{
    int count = 0;
    FOR_EACH (named_map, map, app_content(app)->maps, app_content(app)->map_count)
        if (map->is_versus && count < MAX_MAPS)
            maps[count++] = map;
    return count;
}

static int list_pool(const struct screen *screen, const struct named_map *pool[MAX_MAPS])
{
    int count = list_maps(screen->app, pool);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if ((((const struct proposal *)screen->state)->left_out & 1U << i) == 0)
            pool[kept++] = pool[i];
    return kept;
}

static void on_created(struct screen *screen, const struct json *result)
{
    screen_close(screen);
    tournament_open(screen->app, json_get_integer(result, "tournament", 0));
}

static void create(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct proposal *proposal = screen->state;
    struct json *params = json_new_object();
    if (proposal->name[0] != '\0')
        json_add_string(params, "name", proposal->name);
    const struct named_map *pool[MAX_MAPS];
    struct json *maps = json_add_array(params, "maps");
    for (int i = 0, count = list_pool(screen, pool); i < count; i++)
        json_add_string(maps, NULL, pool[i]->id);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        const char *value = terms[i].values[proposal->chosen[i]].json;
        json_add(params, terms[i].parameter, json_parse(value, strlen(value), NULL));
    }
    /* The form counts entries, and the server players. */
    int team_size = json_get_int(params, "team_size", 1);
    int entries = json_get_int(params, "size", 0);
    int most = BRACKET_MAX_ENTRANTS / team_size;
    json_set(params, "size",
             json_new_integer((int64_t)(entries < most ? entries : most) * team_size));
    screen_call_keyed(screen, "tournament.create", params, on_created);
}

static void set_name(struct screen *screen, const char *name)
{
    struct proposal *proposal = screen->state;
    text_copy(proposal->name, sizeof proposal->name, name);
}

static void ask_name(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){.title = "Name the tournament",
                                          .label = "Name",
                                          .initial = ((struct proposal *)screen->state)->name,
                                          .limit_bytes = MAX_NAME_BYTES,
                                          .answered = set_name});
}

static void toggle_map(struct screen *screen, const struct choice *row)
{
    ((struct proposal *)screen->below->state)->left_out ^= 1U << row->number;
}

static void keep_only(struct screen *screen, const struct choice *row)
{
    ((struct proposal *)screen->below->state)->left_out = ~(1U << row->number);
}

static void describe_pool(struct screen *screen, struct view *view)
{
    const struct named_map *maps[MAX_MAPS];
    bool is_last = list_pool(screen->below, maps) == 1;
    view->layout = LAYOUT_DIALOG;
    view->back_label = "done";
    line_text(&view->title, STYLE_TITLE, "The battles go through these maps");
    for (int i = 0, count = list_maps(screen->app, maps); i < count; i++) {
        bool is_in = (((struct proposal *)screen->below->state)->left_out & 1U << i) == 0;
        struct choice *row = view_row(view, toggle_map, "%s", maps[i]->name);
        row->number = i;
        choice_set_verb(row, is_in ? "leave out" : "add");
        line_last_cell(&row->label);
        line_text(&row->label, is_in ? STYLE_GOOD : STYLE_DIM, is_in ? "✓ in" : "out");
        if (is_in && is_last)
            choice_disable(row, "The pool needs a map.");
    }
    view_row_key(view, 'o', "only this", keep_only);
}

static void open_pool(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {.describe = describe_pool};
    screen_open(screen->app, &type);
}

static void next_value(struct screen *screen, const struct choice *row)
{
    size_t *chosen = &((struct proposal *)screen->state)->chosen[row->number];
    *chosen = terms[row->number].values[*chosen + 1].json != NULL ? *chosen + 1 : 0;
}

static struct choice *add_term(struct view *view,
                               void (*action)(struct screen *, const struct choice *),
                               const char *label, const char *value)
{
    struct choice *row = view_row(view, action, "%s", label);
    choice_set_verb(row, "change");
    line_cell(&row->label);
    line_text(&row->label, STYLE_ACCENT, "%s", value);
    return row;
}

static void describe(struct screen *screen, struct view *view)
{
    const struct proposal *proposal = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "New tournament");
    view_row(view, create, "Open it for entries");
    view_heading(view, "Terms");
    add_term(view, ask_name, "Name", proposal->name[0] != '\0' ? proposal->name : "after you");
    const struct named_map *pool[MAX_MAPS];
    int maps = list_pool(screen, pool);
    add_term(view, open_pool, "Maps",
             maps == 1 ? pool[0]->name : label_format("a pool of %d", maps).text);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        add_term(view, next_value, terms[i].label, terms[i].values[proposal->chosen[i]].label)
            ->number = (int64_t)i;
    }
}

void tournament_form_open(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {.state_size = sizeof(struct proposal),
                                            .describe = describe};
    screen_open(screen->app, &type);
}
