/* The room's options: a row for each, and the dialog that changes one. */
#include <stdlib.h>
#include <string.h>

#include "client/link/mirror.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/room.h"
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
    const char *content_list;        /* where its values come from; or else: */
    struct value values[MAX_VALUES]; /* ended by an empty one */
} options[] = {
    {"stage", "Stage", CAMPAIGN, NULL, "stages", {{0}}},
    {"map", "Map", VERSUS, NULL, "maps", {{0}}},
    {"difficulty",
     "Difficulty",
     CAMPAIGN,
     "How strong the enemies are.",
     NULL,
     {{"\"easy\"", "easy", ""}, {"\"normal\"", "normal", ""}, {"\"hard\"", "hard", ""}}},
    {"pace",
     "Pace",
     BOTH,
     "The order of turns. Allies who are next together act together.",
     NULL,
     {{"\"rounds\"", "rounds", "Each round, the fastest first."},
      {"\"sides\"", "sides", "A side at a time: quickest for a big party."},
      {"\"gauge\"", "gauge", "Twice as fast acts twice as often."},
      {"\"active\"", "active", "In real time: enemies do not wait."}}},
    {"no_luck",
     "Luck",
     BOTH,
     "Whether dice are rolled.",
     NULL,
     {{"false", "on", "Misses, criticals and some variance."},
      {"true", "off", "No dice: a hit chance scales the damage."}}},
    {"placement",
     "Placement",
     VERSUS,
     "Where the golems begin.",
     NULL,
     {{"false", "fixed tiles", "The battle begins at once."},
      {"true", "choose tiles", "Everyone places their golems first."}}},
    {"turn_seconds",
     "Turn clock",
     BOTH,
     "When it runs out, the golem defends. After two in a row the AI takes over until the player "
     "is back. A solo battle waits for ever.",
     NULL,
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
     NULL,
     {{"1", "1 a side", ""}, {"2", "2 a side", ""}, {"3", "3 a side", ""}, {"4", "4 a side", ""}}},
    {"private",
     "Who joins",
     BOTH,
     "A private room and its battles are hidden from the lobby.",
     NULL,
     {{"false", "anyone", "Listed in the lobby."},
      {"true", "by code", "Only by its code, or an invitation."}}},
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

/* Adds a row for each value that the option can take, whose id is the value as JSON. */
static void add_values(const struct app *app, const struct option *option, struct view *view)
{
    for (const struct value *value = option->values; value->json != NULL; value++) {
        struct choice *row = view_row(view, pick, "%s", value->label);
        choice_set_id(row, value->json);
        line_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s", value->note);
    }
    if (option->content_list == NULL)
        return;
    JSON_EACH (entry, json_get(mirror_content(app_mirror(app)), option->content_list)) {
        if (option->modes == VERSUS && json_count(json_get(entry, "rival_starts")) == 0)
            continue;
        struct choice *row = view_row(view, pick, "%s", json_get_string(entry, "name", ""));
        char *id = json_to_text(json_get(entry, "id"));
        choice_set_id(row, id);
        free(id);
        if (json_get(entry, "level") != NULL) {
            line_last_cell(&row->label);
            line_text(&row->label, STYLE_DIM, "level %d", json_get_int(entry, "level", 1));
        }
    }
}

/* The present value as JSON, for the caller to free. */
static char *present_value(const struct app *app, const struct option *option)
{
    const struct json *value = json_get(mirror_room(app_mirror(app)), option->parameter);
    return value != NULL ? json_to_text(value) : memory_copy_text("");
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
                              const struct json *room, struct line *line)
{
    char *present = present_value(app, option);
    const char *label = json_get_string(room, option->parameter, present);
    if (option->content_list != NULL)
        label = mirror_name(app_mirror(app), option->content_list, label);
    for (const struct value *value = option->values; value->json != NULL; value++)
        if (strcmp(value->json, present) == 0)
            label = value->label;
    line_text(line, STYLE_ACCENT, "%s", label);
    free(present);
}

void room_add_options(struct screen *screen, struct view *view, const struct json *room)
{
    enum modes mode = party_is_campaign(room) ? CAMPAIGN : VERSUS;
    view_heading(view, "Options");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        bool is_about_joining = strcmp(options[i].parameter, "seats") == 0 ||
                                strcmp(options[i].parameter, "private") == 0;
        if ((options[i].modes & mode) == 0 || (is_about_joining && party_is_fixed(room)))
            continue;
        struct choice *row = view_row(view, open_picker, "%s", options[i].label);
        row->number = (int64_t)i;
        choice_set_verb(row, "change");
        line_cell(&row->label);
        add_present_value(screen->app, &options[i], room, &row->label);
        if (party_is_fixed(room))
            choice_disable(row, "The arena sets the rules of this match.");
        else if (!party_is_host(screen->app))
            choice_disable(row, "%s picks the options.", json_get_string(room, "host", ""));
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
