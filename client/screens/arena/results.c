/* The screen after a battle. */
#include "client/screens/arena/results.h"

#include <stdlib.h>

#include "client/screens/arena/my_room.h"
#include "client/screens/arena/queue.h"
#include "client/screens/arena/room.h"
#include "client/screens/arena/series.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/glossary/illustrations.h"
#include "common/base/memory.h"

enum outcome {
    VICTORY,
    DEFEAT,
    DRAW,
};

static const struct {
    const char *word;
    enum style style;
    enum picture_kind picture;
} outcomes[] = {
    [VICTORY] = {"Victory", STYLE_GOLD, PICTURE_VICTORY},
    [DEFEAT] = {"Defeat", STYLE_BAD, PICTURE_DEFEAT},
    [DRAW] = {"Draw", STYLE_ALLY, PICTURE_DRAW},
};

struct results {
    int64_t battle;
    int64_t tournament;
    struct terms terms;
    enum outcome outcome;
    struct label why, opponents; /* the latter is empty in the campaign */
    bool offers_password;
};

static void play_on(struct screen *screen, const struct choice *row)
{
    (void)row;
    my_room_play_on(screen->app);
}

static void play_next(struct screen *screen, const struct choice *row)
{
    (void)row;
    my_room_play_next(screen->app);
}

static void to_room(struct screen *screen, const struct choice *row)
{
    (void)row;
    room_open(screen->app);
}

static void describe_ending(struct screen *screen, struct view *view)
{
    const struct golemist_view *golemist = app_golemist(screen->app);
    const struct stage *stage =
        content_find_stage(app_content(screen->app), ((struct terms *)screen->state)->place);
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG, "The End");
    view_picture(view, PICTURE_GOLEMS);
    for (int i = 0; stage != NULL && i < stage->ending.count; i++) {
        struct pane *pane = view_pane(view, PLACE_TOP, NULL);
        pane->centred = true;
        pane_text(pane, STYLE_NORMAL, "%s", stage->ending.words[i]);
    }
    struct pane *honours = view_pane(view, PLACE_BOTTOM, NULL);
    honours->centred = true;
    pane_text(honours, STYLE_GOLD, "★ %s, champion of the arena ★", golemist->name);
    struct line *golems = pane_line(honours);
    FOR_EACH (golem_view, golem, golemist->golems, golemist->golem_count)
        line_text(golems, STYLE_ALLY, "%s%s", golems->span_count == 0 ? "with " : ", ",
                  golem->name);
    view_row(view, screen_dismiss, "Play on");
}

static void to_ending(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {
        .state_size = sizeof(struct terms),
        .help =
            "The campaign is won, and play goes on: every stage can be played again, on hard or "
            "with friends, and there is always the ladder.",
        .describe = describe_ending,
    };
    screen_close(screen);
    *(struct terms *)screen_open(screen->app, &type)->state =
        ((struct results *)screen->state)->terms;
}

static void queue_again(struct screen *screen, const struct choice *row)
{
    (void)row;
    navigate(screen->app, (struct navigation){.to = TO_LOBBY});
    queue_open(screen->app, NULL);
}

static void add_way_on(struct screen *screen, struct view *view, const struct room_view *room)
{
    const struct results *results = screen->state;
    if (FETCHED(screen, outcome_view)->is_campaign_won)
        view_row(view, to_ending, "See the ending")->key = 'e';
    else if (results->terms.mode == MODE_PRACTICE)
        view_row(view, screen_dismiss, "Leave the field");
    else if (results->terms.mode == MODE_RANKED)
        view_row(view, queue_again, "Another ranked match")->key = 'r';
    else if (room == NULL || terms_are_binding(&room->terms) || terms_are_binding(&results->terms))
        view_row(view, screen_dismiss, "Go on");
    else if (room->terms.mode != MODE_CAMPAIGN)
        view_row(view, play_on, "Rematch")->key = 'r';
    else if (results->outcome != VICTORY)
        view_row(view, play_on, "Retry")->key = 'r';
    else
        view_row(view, play_next, room->terms.fight > 0 ? "Next fight" : "Next stage")->key = 'n';
}

static void add_rows(struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    const struct room_view *room = app_room(screen->app);
    my_room_add_bracket_row(results->tournament, view);
    room_add_relic_row(screen->app, view);
    add_way_on(screen, view, room);
    if (results->terms.mode == MODE_PRACTICE || results->terms.mode == MODE_RANKED)
        view_link(view, TO_TEAM, 0, "Ranked team")->key = 't';
    struct choice *workshop = view_link(view, TO_GOLEMS, 0, "Workshop");
    workshop->key = 'w';
    if (room != NULL && room->terms.fight > 0)
        choice_disable(workshop, "Your golems go on as they are until the gauntlet is over.");
    if (room != NULL && !terms_are_binding(&room->terms) && !terms_are_binding(&results->terms))
        view_row(view, to_room, "Party and options")->key = 'p';
    view_link(view, TO_REPLAY, results->battle, "Watch the replay");
    if (results->offers_password && !password_is_set(screen->app)) {
        view_row(view, password_change, "Set a password")->key = 's';
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_ACCENT,
                  "Set a password, and you can play on from any computer.");
    }
    if (my_room_waits_for_me(screen->app))
        line_text(&view->list_title, STYLE_WARNING, "The others are ready");
}

static void add_banner(const struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    struct pane *pane = view_picture(view, outcomes[results->outcome].picture);
    bool is_campaign = results->terms.mode == MODE_CAMPAIGN;
    if (is_campaign && results->outcome == VICTORY)
        return;
    pane_text(pane, STYLE_STRONG, "%s", results->why.text);
    if (is_campaign)
        pane_text(pane, STYLE_NORMAL, "Your golems mend. Spend their JP, or try another plan.");
}

static void add_epilogue(const struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    const struct terms *terms = &results->terms;
    const struct stage *stage = content_find_stage(app_content(screen->app), terms->place);
    if (terms->mode != MODE_CAMPAIGN || stage == NULL || results->outcome != VICTORY ||
        terms->fight + 1 < terms->fight_count || stage->epilogue.count == 0)
        return;
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    illustrate_story(screen->app, pane, stage->id);
    for (int i = 0; i < stage->epilogue.count; i++)
        pane_text(pane, STYLE_NORMAL, "%s", stage->epilogue.words[i]);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    const int list_percent = 34;
    view->left_percent = list_percent;
    line_text(&view->title, STYLE_STRONG, "%s%s%s · ", outcomes[results->outcome].word,
              results->opponents.text[0] ? " against " : "", results->opponents.text);
    my_room_add_fight(screen->app, &results->terms, &view->title);
    add_banner(screen, view);
    series_add_score(screen, results->tournament, results->battle, view);
    add_epilogue(screen, view);
    add_rows(screen, view);
    results_add_payout(screen, view);
}

/* True once for each Golemist: after the first win, if it has no password, in an arena that other
 * computers can reach. */
static bool take_password_offer(struct app *app)
{
    if (stay_plan(app)->kind != STAY_JOIN && !hosting_is_open(app))
        return false;
    const struct link *link = app_link(app);
    char *golemist = memory_format("%s/%s", link_arena(link), link_account_name(link));
    bool offers = !password_is_set(app) && password_can_be_set(app) &&
                  !preferences_has(app_preferences(app), "password_offered", golemist);
    if (offers)
        preferences_set_member(app_preferences(app), "password_offered", golemist, true);
    free(golemist);
    return offers;
}

void results_open(struct app *app, const struct battle_end *end)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct results),
        .help = "XP raises a golem's level. JP buys abilities in the job that earned it, in the "
                "Workshop. All of it is saved already.",
        .describe = describe,
    };
    screen_reveal_page(app);
    struct screen *screen = screen_open(app, &type);
    const struct outcome_view *outcome = results_keep_outcome(screen, end);
    const struct match_view *match = screen_keep(screen, SHAPE(match_view), end->match);
    if (outcome == NULL || match == NULL) {
        screen_close(screen);
        return;
    }
    struct results *results = screen->state;
    *results = (struct results){
        .battle = end->battle,
        .tournament = match->tournament,
        .terms = match->terms,
        .why = label_format("%s", end->why),
        .opponents = label_format("%s", end->opponents != NULL ? end->opponents : ""),
        .outcome = outcome->winner == BATTLE_NO_SIDE ? DRAW
                   : outcome->winner == end->side    ? VICTORY
                                                     : DEFEAT,
    };
    series_fetch(screen, results->tournament);
    results->offers_password = results->outcome == VICTORY && take_password_offer(app);
}
