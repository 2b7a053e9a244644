/* One tournament: who has entered, and then its matches beside the bracket or the standings. */
#include "client/screens/tournament/tournament.h"

#include <inttypes.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/arena/lobby.h"
#include "client/screens/arena/series.h"
#include "client/screens/chat/chat.h"
#include "client/screens/entrance/share.h"

enum {
    LIST_PERCENT = 34
};

/* The screen's state is its chat, which knows the tournament's id. */
static int64_t id_of(const struct screen *screen)
{
    return ((const struct chat *)screen->state)->tournament;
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
    chat_start(screen->state, screen->app);
}

static bool is_round_robin(const struct tournament_view *tournament)
{
    return tournament->summary.format == BRACKET_ROUND_ROBIN;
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
        if (series_find_me(app, tournament) != NULL)
            tell_end(app, &tournament->summary, series_find_me(app, tournament));
    }
    decoded_clear(&update);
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
    const char *me = series_my_team(screen->app, tournament_of(screen));
    return strcmp(player_of(match, 0), me) == 0 || strcmp(player_of(match, 1), me) == 0;
}

static void describe_battles(struct screen *screen, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    int64_t index = *(const int64_t *)screen->state;
    view->layout = LAYOUT_DIALOG;
    if (index >= tournament->match_count)
        return;
    const struct fixture_view *match = &tournament->matches[index];
    line_text(&view->title, STYLE_TITLE, "%s %d–%d %s", player_of(match, 0), match->wins[0],
              match->wins[1], player_of(match, 1));
    if (is_pending(match) && match->battle != 0)
        view_link(view, TO_SPECTATE, match->battle, "Watch the battle that is on");
    for (int i = 0; i < match->finished_count; i++)
        view_link(view, TO_REPLAY, match->finished[i],
                  label_format("Replay battle %d", i + 1).text);
}

static void show_battle(struct screen *screen, const struct choice *row)
{
    static const struct screen_type battles_screen = {.state_size = sizeof(int64_t),
                                                      .describe = describe_battles};
    const struct fixture_view *match = &tournament_of(screen)->matches[row->number];
    int64_t battle = match->battle;
    if (tournament_of(screen)->best_of > 1 && match->finished_count > 0) {
        *(int64_t *)screen_open(screen->app, &battles_screen)->state = row->number;
    } else if (battle == 0) {
        app_notice(screen->app, STYLE_WARNING, "%s",
                   is_pending(match) ? "That match has not begun." : "That match was a walkover.");
    } else {
        navigate(screen->app, (struct navigation){.to = is_pending(match) ? TO_SPECTATE : TO_REPLAY,
                                                  .number = battle});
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

static struct choice *add_match_row(const struct fixture_view *match, bool shows_score,
                                    struct view *view)
{
    const char *winner = match->winner;
    bool has_battle = match->battle != 0;
    if (winner != NULL) {
        bool first_won = strcmp(winner, player_of(match, 0)) == 0;
        struct choice *row = view_row(view, show_battle, "%s", winner);
        line_text(&row->label, STYLE_DIM, " beat %s", player_of(match, first_won));
        if (shows_score) {
            line_last_cell(&row->label);
            line_text(&row->label, STYLE_DIM, "%d–%d", match->wins[!first_won],
                      match->wins[first_won]);
        }
        return row;
    }
    struct choice *row =
        view_row(view, show_battle, "%s v %s", player_of(match, 0), player_of(match, 1));
    line_last_cell(&row->label);
    if (shows_score)
        line_text(&row->label, STYLE_NORMAL, "%d–%d ", match->wins[0], match->wins[1]);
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
        if (match->is_for_third_place) {
            view_heading(view, "Third place");
        } else if (match->round != round) {
            round = match->round;
            add_round_heading(tournament, round, view);
        }
        struct choice *row =
            add_match_row(match, tournament->best_of > 1 && match->finished_count > 0, view);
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

static void share(struct screen *screen, const struct choice *key)
{
    (void)key;
    share_open(screen->app, "Come to this tournament", params_of(screen));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    if (tournament == NULL)
        return;
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "%s", tournament->summary.name);
    lobby_add_tournament_state(&tournament->summary, &view->status);
    if (tournament->summary.state == TOURNAMENT_RUNNING)
        line_text(&view->status, STYLE_GOLD, " · %d gold in prizes so far", tournament->prize_pool);
    bool is_open = tournament->summary.state == TOURNAMENT_OPEN;
    if (is_moderator(screen) ? is_open || tournament->summary.state == TOURNAMENT_RUNNING
                             : is_open && is_organiser(screen))
        view_key(view, 'c', "call it off", ask_to_cancel);
    if (is_open) {
        tournament_describe_entry(screen->app, tournament, view);
    } else {
        add_prize_rows(tournament, view);
        add_match_rows(screen, view);
    }
    if (!is_open && is_round_robin(tournament))
        add_standings(screen->app, tournament, view);
    if (share_is_possible(screen->app))
        view_key(view, SHARE_KEY, is_open ? "invite a friend" : "link", share);
    view->place = label_format("tournament=%" PRId64, id_of(screen));
    chat_describe(screen->state, CHAT_TOURNAMENT, PLACE_RIGHT, view);
    if (view->rows.count == 0)
        view_row(view, screen_dismiss, "Back");
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct tournament_view *tournament = tournament_of(screen);
    if (!is_round_robin(tournament) && tournament->rounds > 0) {
        tournament_add_bracket(tournament, row->action == show_battle ? (int)row->number : -1,
                               series_my_team(screen->app, tournament_of(screen)),
                               view_pane(view, PLACE_RIGHT, "Bracket"));
    }
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    chat_notified(screen->state, method, params);
    if (strcmp(method, "tournament.updated") == 0 &&
        json_get_integer(params, "tournament", 0) == id_of(screen))
        screen_keep(screen, SHAPE(tournament_view), params);
}

static void destroy(struct screen *screen)
{
    struct link *link = app_link(screen->app);
    if (link_login(link) != NULL)
        link_call(link, "tournament.unwatch", params_of(screen), NULL, NULL);
    chat_destroy(screen->state);
}

void tournament_open(struct app *app, int64_t id)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct chat),
        .help = "You field your ranked team. When your match is due its room opens by itself; "
                "staying away forfeits it.\nEvery battle that is really fought adds to the prizes, "
                "which go to the first three.",
        .describe = describe,
        .explain = explain,
        .notified = notified,
        .reconnected = watch,
        .destroy = destroy,
    };
    struct screen *screen = screen_open(app, &type);
    ((struct chat *)screen->state)->tournament = id;
    watch(screen);
}
