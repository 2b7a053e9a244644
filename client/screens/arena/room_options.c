/* The room's options: a row for each, and the dialog that changes one. */
#include <stdlib.h>
#include <string.h>

#include "client/core/label.h"
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/room.h"
#include "client/screens/glossary/glossary.h"
#include "common/base/memory.h"
#include "common/json/json.h"

enum {
    MAX_VALUES = 7,
};

enum modes {
    CAMPAIGN = 1,
    VERSUS = 2,
    BOTH = CAMPAIGN | VERSUS,
};

struct value {
    const char *json;
    const char *label;
    const char *note;
};

static const struct option {
    const char *parameter;
    const char *label;
    enum modes modes;
    const char *note;
    struct value values[MAX_VALUES]; /* ended by an empty one; the content has those of a place */
} options[] = {
    {"stage", "Stage", CAMPAIGN, NULL, {{0}}},
    {"map", "Map", VERSUS, NULL, {{0}}},
    {"difficulty",
     "Difficulty",
     CAMPAIGN,
     "How strong the enemies are.",
     {{"\"easy\"", "easy", ""}, {"\"normal\"", "normal", ""}, {"\"hard\"", "hard", ""}}},
    {"pace",
     "Pace",
     BOTH,
     "The order of turns. Allies who are next together act together.",
     {{"\"rounds\"", "rounds", "Each round, the fastest first."},
      {"\"sides\"", "sides", "A side at a time: quickest for a big party."},
      {"\"gauge\"", "gauge", "Twice as fast acts twice as often."},
      {"\"active\"", "active", "In real time: enemies do not wait."}}},
    {"no_luck",
     "Luck",
     BOTH,
     "Whether dice are rolled.",
     {{"false", "on", "Misses, criticals and some variance."},
      {"true", "off", "No dice: a hit chance scales the damage."}}},
    {"placement",
     "Placement",
     BOTH,
     "Where the golems begin.",
     {{"false", "fixed tiles", "The battle begins at once."},
      {"true", "choose tiles", "Everyone places their golems first."}}},
    {"turn_seconds",
     "Turn clock",
     BOTH,
     "When it runs out, the golem defends. After two in a row the AI takes over until the player "
     "is back. A solo battle waits for ever.",
     {{"0", "none", ""},
      {"15", "15 s", ""},
      {"30", "30 s", ""},
      {"60", "60 s", ""},
      {"120", "2 min", ""},
      {"300", "5 min", ""}}},
    {"seats",
     "Seats",
     BOTH,
     "The most players on a side.",
     {{"1", "1 a side", ""}, {"2", "2 a side", ""}, {"3", "3 a side", ""}, {"4", "4 a side", ""}}},
    {"private",
     "Who joins",
     BOTH,
     "A private room is hidden from the lobby.",
     {{"false", "anyone", "Listed in the lobby."},
      {"true", "by code", "Only by its code, or an invitation."}}},
    {"watchable",
     "Who watches",
     BOTH,
     "Who can see a private room's battles, and their replays.",
     {{"true", "anyone", "Listed in the lobby while a battle is on."},
      {"false", "only guests", "Those in the room, and those invited."}}},
};

struct picker {
    const struct option *option;
};

static void on_configured(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_close(screen);
}

static void pick(struct screen *screen, const struct choice *row)
{
    const struct option *option = ((struct picker *)screen->state)->option;
    struct json *params = json_new_object();
    json_add(params, option->parameter, json_new_printed(row->id));
    screen_call(screen, "room.configure", params, on_configured);
}

static bool is_place(const struct option *option, enum modes mode)
{
    return option->values[0].json == NULL && option->modes == mode;
}

static struct choice *add_place(struct view *view, const char *id, const char *name)
{
    struct choice *row = view_row(view, pick, "%s", name);
    choice_set_id(row, label_format("\"%s\"", id).text); /* an id needs no escapes */
    return row;
}

/* Adds a row for each value that the option can take, whose id is the value as JSON. */
static void add_values(const struct app *app, const struct option *option, struct view *view)
{
    for (const struct value *value = option->values; value->json != NULL; value++) {
        struct choice *row = view_row(view, pick, "%s", value->label);
        choice_set_id(row, value->json);
        line_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s", value->note);
    }
    const struct content *content = app_content(app);
    for (int i = 0; is_place(option, CAMPAIGN) && i < content->stage_count; i++) {
        struct choice *row = add_place(view, content->stages[i].id, content->stages[i].name);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "level %d", content->stages[i].level);
    }
    for (int i = 0; is_place(option, VERSUS) && i < content->map_count; i++)
        if (content->maps[i].is_versus)
            add_place(view, content->maps[i].id, content->maps[i].name);
}

/* Whether the room's stage puts the golems where it will, whatever this option says. */
static bool is_fixed_by_stage(const struct app *app, const struct option *option)
{
    const struct terms *terms = &app_room(app)->terms;
    const struct stage *stage = content_find_stage(app_content(app), terms->place);
    return strcmp(option->parameter, "placement") == 0 && terms->mode == MODE_CAMPAIGN &&
           stage != NULL && stage->has_fixed_start;
}

/* The present value as JSON, for the caller to free. */
static char *present_value(const struct app *app, const struct option *option)
{
    if (app_room(app) == NULL)
        return memory_copy_text("");
    if (is_fixed_by_stage(app, option))
        return memory_copy_text("false");
    struct json *values = fields_encode(terms_fields, &app_room(app)->terms);
    json_add_integer(values, "seats", app_room(app)->seats);
    json_set(values, "watchable", json_new_boolean(app_room(app)->terms.is_watchable));
    char *text = json_to_text(json_get(values, option->parameter));
    json_free(values);
    return text;
}

static void describe_picker(struct screen *screen, struct view *view)
{
    const struct option *option = ((struct picker *)screen->state)->option;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s", option->label);
    add_values(screen->app, option, view);
}

static void open_picker(struct screen *screen, const struct choice *row)
{
    static const struct screen_type type = {.state_size = sizeof(struct picker),
                                            .describe = describe_picker};
    const struct option *option = &options[row->number];
    struct screen *picker = screen_open(screen->app, &type);
    ((struct picker *)picker->state)->option = option;

    struct view view = {0};
    add_values(screen->app, option, &view);
    char *present = present_value(screen->app, option);
    for (size_t i = 0; i < view.rows.count; i++)
        if (strcmp(view.rows.items[i]->id, present) == 0)
            picker->cursor = i;
    free(present);
    view_clear(&view);
}

static void add_present_value(const struct app *app, const struct option *option,
                              const struct room_view *room, struct line *line)
{
    char *present = present_value(app, option);
    const char *label = is_place(option, CAMPAIGN) ? glossary_stage(app, room->terms.place)
                        : is_place(option, VERSUS) ? glossary_map(app, room->terms.place)
                                                   : present;
    for (const struct value *value = option->values; value->json != NULL; value++)
        if (strcmp(value->json, present) == 0)
            label = value->label;
    line_text(line, STYLE_ACCENT, "%s", label);
    free(present);
}

void room_add_options(struct screen *screen, struct view *view, const struct room_view *room)
{
    enum modes mode = room->terms.mode == MODE_CAMPAIGN ? CAMPAIGN : VERSUS;
    view_heading(view, "Options");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        bool is_about_joining = strcmp(options[i].parameter, "seats") == 0 ||
                                strcmp(options[i].parameter, "private") == 0;
        if ((options[i].modes & mode) == 0 || (is_about_joining && terms_are_binding(&room->terms)))
            continue;
        if (strcmp(options[i].parameter, "watchable") == 0 && !room->terms.is_private)
            continue;
        struct choice *row = view_row(view, open_picker, "%s", options[i].label);
        row->number = (int64_t)i;
        choice_set_verb(row, "change");
        line_cell(&row->label);
        add_present_value(screen->app, &options[i], room, &row->label);
        if (terms_are_binding(&room->terms))
            choice_disable(row, "The arena sets the rules of this match.");
        else if (is_fixed_by_stage(screen->app, &options[i]))
            choice_disable(row, "This stage always starts from the same tiles.");
        else if (!my_room_is_host(screen->app))
            choice_disable(row, "%s picks the options.", room->host);
    }
}

void room_explain_option(const struct choice *row, struct view *view)
{
    if (row->action != open_picker || options[row->number].note == NULL)
        return;
    const struct option *option = &options[row->number];
    struct pane *pane = view_pane(view, PLACE_RIGHT, option->label);
    pane_text(pane, STYLE_NORMAL, "%s", option->note);
    for (const struct value *value = option->values; value->json != NULL; value++) {
        if (value->note[0] != '\0') {
            line_text(pane_text(pane, STYLE_ACCENT, "%s: ", value->label), STYLE_DIM, "%s",
                      value->note);
        }
    }
}
