/* The terms of a new tournament. Choosing a row steps it on to its next value. */
#include "client/core/dialog.h"
#include "client/screens/tournament/tournament.h"
#include "common/base/text.h"

enum {
    MAX_VALUES = 6,
    MAX_NAME_BYTES = 128,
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
    {"size",
     "Players",
     {{"8", "up to 8"},
      {"16", "up to 16"},
      {"32", "up to 32"},
      {"64", "up to 64"},
      {"4", "up to 4"}}},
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
    uint32_t map; /* counts on past the last, and round to the first */
    size_t chosen[COUNT_OF(terms)];
};

static const struct named_map *chosen_map(const struct screen *screen)
{
    return content_versus_map(app_content(screen->app), ((struct proposal *)screen->state)->map);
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
    json_add_string(params, "map", chosen_map(screen)->id);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        json_add(params, terms[i].parameter,
                 json_new_printed(terms[i].values[proposal->chosen[i]].json));
    }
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

static void next_map(struct screen *screen, const struct choice *row)
{
    (void)row;
    ((struct proposal *)screen->state)->map++;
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
    add_term(view, next_map, "Map", chosen_map(screen)->name);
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
