/* The Dungeon page: set out, join a party, or look at quests, tombstones and the board. */
#include <stdlib.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/link/link.h"
#include "client/screens/expedition/expedition.h"
#include "client/screens/expedition/party.h"
#include "client/screens/workshop/workshop.h"
#include "common/base/memory.h"

enum {
    LIST_PERCENT = 48,
    PARTIES_REFRESH_MS = 2000, /* the server does not push the list */
    QUESTS_SHOWN = 3,
};

#define HARDCORE_WARNING \
    "On a hardcore expedition, if the party falls, its golems are gone for good."

struct camp {
    struct json *journal;
    struct json *parties;
    bool hardcore;
    int64_t chosen; /* the depth or the party, while the player confirms */
    uv_timer_t *refresh;
};

static void on_journal(struct screen *screen, const struct json *result)
{
    struct camp *camp = screen->state;
    json_free(camp->journal);
    camp->journal = json_copy(result);
}

static void on_parties(struct screen *screen, const struct link_reply *reply)
{
    struct camp *camp = screen->state;
    if (reply->result != NULL) {
        json_free(camp->parties);
        camp->parties = json_copy(json_get(reply->result, "expeditions"));
    }
}

static void fetch(struct screen *screen)
{
    screen_call(screen, "expedition.journal", NULL, on_journal);
    screen_request(screen, "expedition.list", NULL, on_parties);
}

static void on_refresh_due(uv_timer_t *timer)
{
    struct screen *screen = timer->data;
    if (app_top(screen->app) == screen && screen->calls == NULL)
        screen_request(screen, "expedition.list", NULL, on_parties);
}

void expedition_page_opened(struct screen *page)
{
    struct camp *camp = page->state;
    camp->refresh = memory_allocate(sizeof *camp->refresh);
    uv_timer_init(app_loop(page->app), camp->refresh);
    camp->refresh->data = page;
    uv_timer_start(camp->refresh, on_refresh_due, PARTIES_REFRESH_MS, PARTIES_REFRESH_MS);
    fetch(page);
}

static void on_gathered(struct screen *screen, const struct json *result)
{
    (void)result;
    expedition_show(screen->app);
}

static void create_chosen(struct screen *screen)
{
    const struct camp *camp = screen->state;
    struct json *params = params_integer("depth", camp->chosen);
    json_add_boolean(params, "hardcore", camp->hardcore);
    screen_call_keyed(screen, "expedition.create", params, on_gathered);
}

static void create(struct screen *screen, const struct choice *row)
{
    struct camp *camp = screen->state;
    camp->chosen = row->number;
    if (camp->hardcore)
        dialog_confirm(screen, "Risk my golems", create_chosen, HARDCORE_WARNING);
    else
        create_chosen(screen);
}

static void join(struct screen *screen, const struct choice *row)
{
    screen_call(screen, "expedition.join", params_integer("expedition", row->number), on_gathered);
}

static void join_chosen_hardcore(struct screen *screen)
{
    struct json *params = params_integer("expedition", ((struct camp *)screen->state)->chosen);
    json_add_boolean(params, "hardcore", true);
    screen_call(screen, "expedition.join", params, on_gathered);
}

static void join_hardcore(struct screen *screen, const struct choice *row)
{
    ((struct camp *)screen->state)->chosen = row->number;
    dialog_confirm(screen, "Risk my golems", join_chosen_hardcore, HARDCORE_WARNING);
}

static void toggle_hardcore(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct camp *camp = screen->state;
    camp->hardcore = !camp->hardcore;
}

static void rejoin(struct screen *screen, const struct choice *row)
{
    (void)row;
    expedition_show(screen->app);
}

static void add_parties(const struct camp *camp, struct view *view)
{
    if (json_count(camp->parties) > 0)
        view_heading(view, "Parties gathering");
    JSON_EACH (party, camp->parties) {
        const struct json *members = json_get(party, "members");
        bool hardcore = json_get_boolean(party, "hardcore", false);
        struct choice *row = view_row(view, hardcore ? join_hardcore : join, "%s's party of %zu",
                                      json_string(json_first(members), ""), json_count(members));
        row->number = json_get_integer(party, "expedition", 0);
        choice_set_verb(row, "join");
        line_last_cell(&row->label);
        line_text(&row->label, hardcore ? STYLE_BAD : STYLE_DIM, "%sdepth %d",
                  hardcore ? "hardcore, " : "", json_get_int(party, "depth", 1));
    }
}

static void add_starts(const struct camp *camp, struct view *view)
{
    view_heading(view, "Gather a party");
    JSON_EACH (start, json_get(camp->journal, "start_depths")) {
        struct choice *row = view_row(view, create, "%s", json_get_string(start, "area", ""));
        row->number = json_get_int(start, "depth", 1);
        choice_set_verb(row, "gather");
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "depth %d, level %d", json_get_int(start, "depth", 1),
                  json_get_int(start, "level", 1));
    }
    struct choice *row = view_row(view, toggle_hardcore, "Hardcore");
    choice_set_verb(row, "switch");
    line_last_cell(&row->label);
    line_text(&row->label, camp->hardcore ? STYLE_BAD : STYLE_DIM, camp->hardcore ? "on" : "off");
}

static void add_journal(const struct json *journal, struct view *view)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, "The dungeon");
    pane_text(
        pane, STYLE_NORMAL,
        "Wounds carry from fight to fight, and what you find is yours only once you are home.");
    int deepest = json_get_int(journal, "deepest", 0);
    if (deepest > 0)
        pane_text(pane, STYLE_ACCENT, "Your deepest win: depth %d", deepest);
    pane = view_pane(view, PLACE_RIGHT, "Quests");
    JSON_EACH (quest, json_get(journal, "quests")) {
        if (!json_get_boolean(quest, "done", false) && pane->line_count < QUESTS_SHOWN) {
            line_text(pane_text(pane, STYLE_STRONG, "%s: ", json_get_string(quest, "name", "")),
                      STYLE_NORMAL, "%s", json_get_string(quest, "description", ""));
        }
    }
    if (json_count(json_get(journal, "tombstones")) > 0)
        pane = view_pane(view, PLACE_RIGHT, "Tombstones");
    JSON_EACH (tombstone, json_get(journal, "tombstones")) {
        expedition_add_haul(
            pane_text(pane, STYLE_NORMAL, "Depth %d%s: ", json_get_int(tombstone, "depth", 0),
                      json_get_string(tombstone, "place", NULL) != NULL ? " in the shell" : ""),
            tombstone);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct camp *camp = screen->state;
    view->left_percent = LIST_PERCENT;
    workshop_heading(screen->app, view);
    if (camp->journal == NULL || camp->parties == NULL) {
        line_text(&view->list_title, STYLE_DIM, "Lighting the lanterns…");
        return;
    }
    if (expedition_is(screen->app, "gathering")) {
        view_row(view, rejoin, "Back to your party");
    } else {
        add_parties(camp, view);
        add_starts(camp, view);
    }
    view_heading(view, "Records");
    view_row(view, expedition_open_quests, "Quests")->key = 'g';
    view_row(view, expedition_open_board, "Deepest descents")->key = 'b';
    add_journal(camp->journal, view);
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void destroy(struct screen *screen)
{
    struct camp *camp = screen->state;
    json_free(camp->journal);
    json_free(camp->parties);
    uv_close((uv_handle_t *)camp->refresh, free_handle);
}

const struct screen_type expedition_page = {
    .state_size = sizeof(struct camp),
    .help = "Walk generated floors with up to three friends, and decide when to turn back. Deeper "
            "means stronger enemies and better finds. If the party falls, what it carried waits in "
            "a tombstone.\n\n" HARDCORE_WARNING " A dropped connection never kills one.",
    .describe = describe,
    .reconnected = fetch,
    .destroy = destroy,
};
