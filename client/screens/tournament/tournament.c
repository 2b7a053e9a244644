/* One tournament: who has entered, and then its matches beside the bracket or the standings. */
#include "client/screens/tournament/tournament.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/entrance/share.h"
#include "client/screens/glossary/glossary.h"

enum {
    LIST_PERCENT = 34
};

/* The screen's state is the tournament's id. */
static int64_t id_of(const struct screen *screen)
{
    return *(const int64_t *)screen->state;
}

static const struct tournament_view *tournament_of(const struct screen *screen)
{
    return FETCHED(screen, tournament_view);
}

static struct json *params_of(const struct screen *screen)
{
    return params_integer("tournament", id_of(screen));
}

static void watch(struct screen *screen)
{
    screen_fetch(screen, "tournament.watch", params_of(screen), SHAPE(tournament_view), NULL);
}

static bool is_round_robin(const struct tournament_view *tournament)
{
    return tournament->summary.format == BRACKET_ROUND_ROBIN;
}

static const struct contender_view *find_me(const struct app *app,
                                            const struct tournament_view *tournament)
{
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count)
        if (app_is_me(app, player->name))
            return player;
    return NULL;
}

void tournament_add_state(const struct tournament_summary *summary, struct line *line)
{
    if (summary->state == TOURNAMENT_OPEN)
        line_text(line, STYLE_GOOD, "%d/%d entered", summary->player_count, summary->size);
    else if (summary->state == TOURNAMENT_RUNNING)
        line_text(line, STYLE_ACCENT, "under way");
    else if (summary->champion != NULL)
        line_text(line, STYLE_GOLD, "won by %s", summary->champion);
    else
        line_text(line, STYLE_DIM, "%s", tournament_state_words[summary->state]);
}

static void tell_end(struct app *app, const struct tournament_summary *summary,
                     const struct contender_view *me)
{
    if (me->prize > 0) {
        app_notice(app, STYLE_GOLD, "%s is over. You placed #%d, and won %d gold!", summary->name,
                   me->place, me->prize);
        mirror_refresh_golemist(app_mirror(app));
    } else if (summary->state == TOURNAMENT_FINISHED) {
        app_notice(app, STYLE_ACCENT, "%s is over. You placed #%d.", summary->name, me->place);
    } else if (summary->state == TOURNAMENT_CANCELLED) {
        app_notice(app, STYLE_WARNING, "%s was called off.", summary->name);
    }
}

void tournament_notified(struct app *app, const char *method, const struct json *params)
{
    struct decoded update = {0};
    if (strcmp(method, "tournament.updated") == 0 &&
        decoded_set(&update, SHAPE(tournament_view), params, NULL)) {
        const struct tournament_view *tournament = update.value;
        if (find_me(app, tournament) != NULL)
            tell_end(app, &tournament->summary, find_me(app, tournament));
    }
    decoded_clear(&update);
}

static void call_method(struct screen *screen, const struct choice *row)
{
    screen_call(screen, row->id, params_of(screen), NULL);
}

static void withdraw(struct screen *screen)
{
    screen_call(screen, "tournament.leave", params_of(screen), NULL);
}

static void ask_to_withdraw(struct screen *screen, const struct choice *key)
{
    (void)key;
    dialog_confirm(screen, "Withdraw", withdraw,
                   "You would forfeit your remaining matches, and any prize.");
}

static void cancel(struct screen *screen)
{
    screen_call(screen, "tournament.cancel", params_of(screen), NULL);
}

static void ask_to_cancel(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    dialog_confirm(screen, "Call it off", cancel, "The tournament would end for everyone.");
}

static bool is_pending(const struct fixture_view *match)
{
    return match->outcome == OUTCOME_PENDING;
}

static const char *player_of(const struct fixture_view *match, size_t side)
{
    return match->players[side] != NULL ? match->players[side] : "?";
}

static bool is_mine(const struct screen *screen, const struct fixture_view *match)
{
    const char *me = link_account_name(app_link(screen->app));
    return strcmp(player_of(match, 0), me) == 0 || strcmp(player_of(match, 1), me) == 0;
}

static void show_battle(struct screen *screen, const struct choice *row)
{
    const struct fixture_view *match = &tournament_of(screen)->matches[row->number];
    int64_t battle = match->battle;
    if (battle == 0) {
        app_notice(screen->app, STYLE_WARNING, "%s",
                   is_pending(match) ? "That match has not begun." : "That match was a walkover.");
    } else if (is_pending(match)) {
        navigate(screen->app, (struct navigation){.to = TO_SPECTATE, .number = battle});
    } else {
        navigate(screen->app, (struct navigation){.to = TO_REPLAY, .number = battle});
    }
}

static bool is_moderator(const struct screen *screen)
{
    return strcmp(link_login(app_link(screen->app))->role, "moderator") == 0;
}

static bool is_organiser(const struct screen *screen)
{
    return strcmp(tournament_of(screen)->summary.organiser,
                  link_account_name(app_link(screen->app))) == 0;
}

static void add_entry_rows(struct screen *screen, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    bool is_entered = find_me(screen->app, tournament) != NULL;
    if (is_organiser(screen)) {
        struct choice *start = view_row(view, call_method, "Start now");
        choice_set_id(start, "tournament.start");
        if (tournament->player_count < 2)
            choice_disable(start, "Waiting for a second player.");
    }
    choice_set_id(view_row(view, call_method, "%s", is_entered ? "Give up my place" : "Enter"),
                  is_entered ? "tournament.leave" : "tournament.join");
}

static void add_entrants(const struct screen *screen, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    struct pane *terms = view_pane(view, PLACE_RIGHT, "Terms");
    pane_text(terms, STYLE_NORMAL, "%s on %s · pace: %s · %d s a turn%s",
              is_round_robin(tournament) ? "Round robin" : "Single elimination",
              glossary_map(screen->app, tournament->map), battle_pace_words[tournament->pace],
              tournament->turn_seconds, tournament->no_luck ? " · no luck" : "");
    pane_text(terms, STYLE_DIM,
              "It starts when it is full, or when %s says so. You are called to each match, "
              "wherever you are.",
              tournament->summary.organiser);
    struct line *names = pane_line(view_pane(view, PLACE_RIGHT, "Players"));
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count) {
        line_text(names, STYLE_STRONG, "%s%s", player->name,
                  player + 1 < tournament->players + tournament->player_count ? ", " : "");
    }
}

static void add_prize_rows(const struct tournament_view *tournament, struct view *view)
{
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count) {
        int prize = player->prize;
        if (prize == 0)
            continue;
        if (view->rows.count == 0)
            view_heading(view, "Prizes, in gold");
        struct choice *row = view_row(view, NULL, "#%d %s", player->place, player->name);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_GOLD, "%d", prize);
    }
}

static void add_round_heading(const struct tournament_view *tournament, int round,
                              struct view *view)
{
    static const char *const last_rounds[] = {"Final", "Semi-finals", "Quarter-finals"};
    int64_t from_end = tournament->rounds - round;
    if (!is_round_robin(tournament) && from_end >= 0 && from_end < (int64_t)COUNT_OF(last_rounds))
        view_heading(view, "%s", last_rounds[from_end]);
    else
        view_heading(view, "Round %d", round);
}

static struct choice *add_match_row(const struct fixture_view *match, struct view *view)
{
    const char *winner = match->winner;
    bool has_battle = match->battle != 0;
    if (winner != NULL) {
        const char *loser = player_of(match, strcmp(winner, player_of(match, 0)) == 0);
        struct choice *row = view_row(view, show_battle, "%s", winner);
        line_text(&row->label, STYLE_DIM, " beat %s", loser);
        return row;
    }
    struct choice *row =
        view_row(view, show_battle, "%s v %s", player_of(match, 0), player_of(match, 1));
    line_last_cell(&row->label);
    if (is_pending(match))
        line_text(&row->label, STYLE_ACCENT, "%s", has_battle ? "live" : "");
    else
        line_text(&row->label, STYLE_DIM, "%s", match->outcome == OUTCOME_DRAW ? "draw" : "void");
    return row;
}

static void add_match_rows(struct screen *screen, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    int round = 0;
    int64_t index = -1;
    bool has_match_left = false;
    FOR_EACH (fixture_view, match, tournament->matches, tournament->match_count) {
        index++;
        has_match_left |= is_pending(match) && is_mine(screen, match);
        if (match->is_bye)
            continue;
        if (match->round != round) {
            round = match->round;
            add_round_heading(tournament, round, view);
        }
        struct choice *row = add_match_row(match, view);
        row->number = index;
        choice_set_verb(row, is_pending(match) ? "watch" : "replay");
    }
    if (has_match_left && tournament->summary.state == TOURNAMENT_RUNNING)
        view_key(view, 'x', "withdraw", ask_to_withdraw);
}

static void add_standings(const struct app *app, const struct tournament_view *tournament,
                          struct view *view)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, "Standings: won, drawn, lost");
    FOR_EACH (contender_view, player, tournament->players, tournament->player_count) {
        struct line *line = pane_text(pane, STYLE_DIM, "#%d", player->place);
        line_cell(line);
        line_text(line, app_is_me(app, player->name) ? STYLE_ALLY : STYLE_STRONG, "%s",
                  player->name);
        line_cell(line);
        line_text(line, STYLE_NORMAL, "%d–%d–%d%s", player->wins, player->draws, player->losses,
                  player->has_withdrawn ? " left" : "");
        line_last_cell(line);
        line_text(line, STYLE_ACCENT, "%d points", player->points);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    if (tournament == NULL)
        return;
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "%s", tournament->summary.name);
    tournament_add_state(&tournament->summary, &view->status);
    if (tournament->summary.state == TOURNAMENT_RUNNING)
        line_text(&view->status, STYLE_GOLD, " · %d gold in prizes so far", tournament->prize_pool);
    bool is_open = tournament->summary.state == TOURNAMENT_OPEN;
    if (is_moderator(screen) ? is_open || tournament->summary.state == TOURNAMENT_RUNNING
                             : is_open && is_organiser(screen))
        view_key(view, 'c', "call it off", ask_to_cancel);
    if (is_open) {
        add_entry_rows(screen, view);
        add_entrants(screen, view);
        share_offer(screen, view);
        return;
    }
    add_prize_rows(tournament, view);
    add_match_rows(screen, view);
    if (is_round_robin(tournament))
        add_standings(screen->app, tournament, view);
    if (view->rows.count == 0)
        view_row(view, screen_dismiss, "Back");
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    if (!is_round_robin(tournament) && tournament->rounds > 0) {
        tournament_add_bracket(tournament, row->action == show_battle ? (int)row->number : -1,
                               link_account_name(app_link(screen->app)),
                               view_pane(view, PLACE_RIGHT, "Bracket"));
    }
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    if (strcmp(method, "tournament.updated") == 0 &&
        json_get_integer(params, "tournament", 0) == id_of(screen))
        screen_keep(screen, SHAPE(tournament_view), params);
}

static void destroy(struct screen *screen)
{
    struct link *link = app_link(screen->app);
    if (link_login(link) != NULL)
        link_call(link, "tournament.unwatch", params_of(screen), NULL, NULL);
}

void tournament_open(struct app *app, int64_t id)
{
    static const struct screen_type type = {
        .state_size = sizeof(int64_t),
        .help = "Matches are one against one, with all golems at one level. When yours is due its "
                "room opens "
                "by itself; staying away forfeits it.\nEvery match that is really fought adds to "
                "the prizes, "
                "which go to the first three.",
        .describe = describe,
        .explain = explain,
        .notified = notified,
        .reconnected = watch,
        .destroy = destroy,
    };
    struct screen *screen = screen_open(app, &type);
    *(int64_t *)screen->state = id;
    watch(screen);
}
