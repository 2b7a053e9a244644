/* The Dungeon page: set out, join a party, or look at quests, tombstones and the board. */

#include <ctype.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/link/link.h"
#include "client/platform/timer.h"
#include "client/screens/expedition/expedition.h"
#include "client/screens/expedition/parts.h"
#include "client/screens/expedition/party_link.h"
#include "client/screens/workshop/workshop.h"

enum {
    LIST_PERCENT = 48,
    PARTIES_REFRESH_MS = 2000, /* the server does not push the list */
    QUESTS_SHOWN = 3,
};

#define HARDCORE_WARNING \
    "On a hardcore expedition, if the party falls, its golems are gone for good."

struct camp {
    bool hardcore;
    bool is_private;
    int ascension;
    int64_t chosen; /* the depth or the party, while the player confirms */
    struct timer refresh;
};

static void on_parties(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result != NULL)
        screen_keep(screen, SHAPE(parties_view), reply->result);
}

static void refresh_parties(void *context)
{
    struct screen *screen = context;
    struct camp *camp = screen->state;
    if (app_top(screen->app) == screen && screen->calls == NULL)
        screen_request(screen, "expedition.list", NULL, on_parties);
    timer_start(&camp->refresh, app_platform(screen->app), PARTIES_REFRESH_MS, refresh_parties,
                screen);
}

static void fetch(struct screen *screen)
{
    screen_fetch(screen, "expedition.journal", NULL, SHAPE(journal_view), NULL);
    screen_request(screen, "expedition.list", NULL, on_parties);
    refresh_parties(screen);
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
    json_add_boolean(params, "private", camp->is_private);
    json_add_integer(params, "ascension", camp->ascension);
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

static void toggle_private(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct camp *camp = screen->state;
    camp->is_private = !camp->is_private;
}

static void raise_ascension(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct camp *camp = screen->state;
    camp->ascension =
        camp->ascension < FETCHED(screen, journal_view)->ascension ? camp->ascension + 1 : 0;
}

static void join_by_code(struct screen *screen, const char *code)
{
    char letters[PARTY_CODE_LENGTH + 1] = "";
    size_t count = 0;
    for (; *code != '\0'; code++)
        if (isalnum((unsigned char)*code) && count++ < PARTY_CODE_LENGTH)
            letters[count - 1] = *code;
    if (count == PARTY_CODE_LENGTH)
        party_link_follow(screen->app, letters);
    else
        app_notice(screen->app, STYLE_BAD, "A code has %d letters and digits.", PARTY_CODE_LENGTH);
}

static void ask_code(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){.title = "Join a party",
                                          .label = "Code",
                                          .limit_bytes = LABEL_SIZE,
                                          .answered = join_by_code});
}

static void rejoin(struct screen *screen, const struct choice *row)
{
    (void)row;
    expedition_show(screen->app);
}

static void add_parties(const char *heading, const struct open_party_view *parties, int count,
                        struct view *view)
{
    if (count > 0)
        view_heading(view, "%s", heading);
    FOR_EACH (open_party_view, party, parties, count) {
        bool hardcore = party->is_hardcore;
        struct choice *row =
            view_row(view, hardcore ? join_hardcore : join, "%s's party of %d",
                     party->members.count > 0 ? party->members.words[0] : "", party->members.count);
        row->number = party->expedition;
        choice_set_verb(row, "join");
        line_last_cell(&row->label);
        line_text(&row->label, hardcore ? STYLE_BAD : STYLE_DIM, "%sdepth %d",
                  hardcore ? "hardcore, " : "", party->depth);
        if (party->ascension > 0)
            line_text(&row->label, STYLE_ACCENT, ", ascension %d", party->ascension);
    }
}

static struct choice *add_switch(struct view *view,
                                 void (*action)(struct screen *, const struct choice *),
                                 const char *name, enum style style, const char *value)
{
    struct choice *row = view_row(view, action, "%s", name);
    choice_set_verb(row, "switch");
    line_last_cell(&row->label);
    line_text(&row->label, style, "%s", value);
    return row;
}

static void add_starts(const struct camp *camp, const struct journal_view *journal,
                       struct view *view)
{
    view_heading(view, "Gather a party");
    FOR_EACH (start_view, start, journal->start_depths, journal->start_count) {
        struct choice *row = view_row(view, create, "%s", start->area);
        row->number = start->depth;
        choice_set_verb(row, "gather");
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "depth %d, level %d", start->depth, start->level);
    }
    struct choice *row = add_switch(view, raise_ascension, "Ascension",
                                    camp->ascension > 0 ? STYLE_ACCENT : STYLE_DIM,
                                    label_format("%d", camp->ascension).text);
    if (journal->ascension == 0)
        choice_disable(row, "Beat a boss of the dungeon to open the first.");
    add_switch(view, toggle_hardcore, "Hardcore", camp->hardcore ? STYLE_BAD : STYLE_DIM,
               camp->hardcore ? "on" : "off");
    add_switch(view, toggle_private, "Private", camp->is_private ? STYLE_ACCENT : STYLE_DIM,
               camp->is_private ? "on" : "off");
    view_row(view, ask_code, "Join with a code");
}

static void add_journal(const struct screen *screen, const struct journal_view *journal,
                        struct view *view)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, "The dungeon");
    pane_text(pane, STYLE_NORMAL,
              "Four floors to a hard boss. Each fight leaves a relic to choose, wounds carry on, "
              "and what you "
              "find is yours only once you are home.");
    const struct dungeon *dungeon = &app_content(screen->app)->dungeon;
    int level = ((const struct camp *)screen->state)->ascension;
    if (level > 0 && level <= dungeon->ascension_count)
        pane_text(pane, STYLE_ACCENT, "Ascension %d adds: %s", level,
                  dungeon->ascensions[level - 1].description);
    int deepest = journal->deepest;
    if (deepest > 0)
        pane_text(pane, STYLE_ACCENT, "Deepest fight won: depth %d", deepest);
    pane = view_pane(view, PLACE_RIGHT, "Quests");
    FOR_EACH (quest_view, quest, journal->quests, journal->quest_count) {
        if (!quest->is_done && pane->line_count < QUESTS_SHOWN) {
            line_text(pane_text(pane, STYLE_STRONG, "%s: ", quest->name), STYLE_NORMAL, "%s",
                      quest->description);
        }
    }
    if (journal->tombstone_count > 0)
        pane = view_pane(view, PLACE_RIGHT, "Tombstones");
    FOR_EACH (tombstone_view, tombstone, journal->tombstones, journal->tombstone_count) {
        expedition_add_haul(pane_text(pane, STYLE_NORMAL, "Depth %d%s: ", tombstone->depth,
                                      tombstone->place != NULL ? " in the shell" : ""),
                            &tombstone->haul);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct camp *camp = screen->state;
    view->left_percent = LIST_PERCENT;
    workshop_heading(screen->app, view);
    const struct journal_view *journal = FETCHED(screen, journal_view);
    if (journal == NULL || FETCHED(screen, parties_view) == NULL) {
        line_text(&view->list_title, STYLE_DIM, "Lighting the lanterns…");
        return;
    }
    if (expedition_of(screen->app)->state == EXPEDITION_GATHERING) {
        view_row(view, rejoin, "Back to your party");
    } else {
        const struct parties_view *parties = FETCHED(screen, parties_view);
        add_parties("Parties gathering", parties->expeditions, parties->count, view);
        add_parties("Parties below ground", parties->under_way, parties->under_way_count, view);
        add_starts(camp, journal, view);
    }
    view_heading(view, "Every day");
    view_row(view, expedition_open_daily, "Daily run")->key = 'd';
    view_heading(view, "Records");
    view_row(view, expedition_open_quests, "Quests")->key = 'g';
    view_row(view, expedition_open_board, "Deepest descents")->key = 'b';
    add_journal(screen, journal, view);
}

static void destroy(struct screen *screen)
{
    timer_stop(&((struct camp *)screen->state)->refresh);
}

const struct screen_type expedition_page = {
    .state_size = sizeof(struct camp),
    .help =
        "Choose routes and relics with up to three friends, and decide when to turn back. Deeper "
        "means stronger enemies and better finds. If the party falls, what it carried waits in "
        "a tombstone.\n\n" HARDCORE_WARNING " The battle waits for a player who has dropped.",
    .is_page = true,
    .describe = describe,
    .reconnected = fetch,
    .destroy = destroy,
};
