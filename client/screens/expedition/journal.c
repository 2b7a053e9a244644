/* The list of quests, and the board of deepest descents. */
#include <string.h>

#include "client/link/link.h"
#include "client/screens/expedition/party.h"

enum {
    QUEST_LIST_PERCENT = 45,
};

/* Both screens show one reply. */
struct fetched {
    struct json *result;
};

static const struct json *list_of(const struct screen *screen, const char *name)
{
    return json_get(((const struct fetched *)screen->state)->result, name);
}

static void on_fetched(struct screen *screen, const struct json *result)
{
    ((struct fetched *)screen->state)->result = json_copy(result);
}

static void destroy(struct screen *screen)
{
    json_free(((struct fetched *)screen->state)->result);
}

static void add_quests(struct screen *screen, struct view *view, bool done)
{
    int64_t index = 0;
    JSON_EACH (quest, list_of(screen, "quests")) {
        if (json_get_boolean(quest, "done", false) == done) {
            struct choice *row = view_row(view, NULL, "%s", json_get_string(quest, "name", ""));
            row->number = index;
            line_last_cell(&row->label);
            if (done) {
                line_text(&row->label, STYLE_GOOD, "✓ done");
            } else {
                line_text(&row->label, STYLE_DIM, "%d/%d", json_get_int(quest, "progress", 0),
                          json_get_int(quest, "count", 1));
            }
        }
        index++;
    }
}

static void describe_quests(struct screen *screen, struct view *view)
{
    view->left_percent = QUEST_LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "Quests");
    add_quests(screen, view, false);
    add_quests(screen, view, true);
}

static void explain_quest(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *quest = json_at(list_of(screen, "quests"), (size_t)row->number);
    struct pane *pane = view_pane(view, PLACE_RIGHT, json_get_string(quest, "name", ""));
    pane_text(pane, STYLE_NORMAL, "%s", json_get_string(quest, "description", ""));
    pane_line(pane);
    int progress = json_get_int(quest, "progress", 0);
    int count = json_get_int(quest, "count", 1);
    struct line *line = pane_line(pane);
    line_gauge(line, STYLE_XP, progress, count);
    line_text(line, STYLE_NORMAL, " %d of %d", progress, count);
    expedition_add_haul(pane_text(pane, STYLE_NORMAL, "Reward: "), quest);
}

void expedition_open_quests(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct fetched),
        .help = "A quest pays by itself as soon as it is done, and may open others.",
        .describe = describe_quests,
        .explain = explain_quest,
        .destroy = destroy,
    };
    screen_call(screen_open(screen->app, &type), "expedition.journal", NULL, on_fetched);
}

static void describe_board(struct screen *screen, struct view *view)
{
    line_text(&view->title, STYLE_STRONG, "Deepest descents");
    JSON_EACH (place, list_of(screen, "board")) {
        const char *name = json_get_string(place, "name", "");
        bool is_me = strcmp(name, link_account_name(app_link(screen->app))) == 0;
        struct choice *row = view_row(view, NULL, "#%d", json_get_int(place, "rank", 0));
        line_cell(&row->label);
        line_text(&row->label, STYLE_STRONG, "%s%s", name, is_me ? " (you)" : "");
        line_cell(&row->label);
        line_text(&row->label, STYLE_ACCENT, "depth %d", json_get_int(place, "depth", 0));
        line_last_cell(&row->label);
        if (json_get_boolean(place, "hardcore", false))
            line_text(&row->label, STYLE_BAD, "hardcore");
        else if (json_get_boolean(place, "shell", false))
            line_text(&row->label, STYLE_DIM, "in the shell");
    }
    if (view->rows.count == 0) {
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_DIM, "%s",
                  screen->calls == NULL ? "Nobody has won a fight in the dungeon yet." : "");
    }
}

void expedition_open_board(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct fetched),
        .help = "The greatest depth at which each player has won a fight.",
        .describe = describe_board,
        .destroy = destroy,
    };
    screen_call(screen_open(screen->app, &type), "expedition.board", NULL, on_fetched);
}
