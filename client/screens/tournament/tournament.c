/* One tournament: who has entered, and then its matches beside the bracket or the standings. */
#include "client/screens/tournament/tournament.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/link/link.h"
#include "client/link/mirror.h"

enum {
    LIST_PERCENT = 34
};

struct following {
    int64_t id;
    struct json *tournament; /* NULL until it has arrived */
};

static const struct json *tournament_of(const struct screen *screen)
{
    return ((const struct following *)screen->state)->tournament;
}

static struct json *params_of(const struct screen *screen)
{
    return params_integer("tournament", ((const struct following *)screen->state)->id);
}

static void take(struct screen *screen, const struct json *tournament)
{
    struct following *following = screen->state;
    json_free(following->tournament);
    following->tournament = json_copy(tournament);
}

static void watch(struct screen *screen)
{
    screen_call(screen, "tournament.watch", params_of(screen), take);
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

static bool is_pending(const struct json *match)
{
    return strcmp(json_get_string(match, "outcome", ""), "pending") == 0;
}

static const char *player_of(const struct json *match, size_t side)
{
    return json_string(json_at(json_get(match, "players"), side), "?");
}

static bool is_mine(const struct screen *screen, const struct json *match)
{
    const char *me = link_account_name(app_link(screen->app));
    return strcmp(player_of(match, 0), me) == 0 || strcmp(player_of(match, 1), me) == 0;
}

static void show_battle(struct screen *screen, const struct choice *row)
{
    const struct json *match =
        json_at(json_get(tournament_of(screen), "matches"), (size_t)row->number);
    int64_t battle = json_get_integer(match, "battle", 0);
    if (battle == 0) {
        app_notice(screen->app, STYLE_WARNING, "%s",
                   is_pending(match) ? "That match has not begun." : "That match was a walkover.");
    } else if (is_pending(match)) {
        app_routes(screen->app)->spectate(screen->app, battle);
    } else {
        app_routes(screen->app)->replay(screen->app, battle);
    }
}

static bool is_moderator(const struct screen *screen)
{
    return strcmp(json_get_string(link_login(app_link(screen->app)), "role", ""), "moderator") == 0;
}

static bool is_organiser(const struct screen *screen)
{
    return strcmp(json_get_string(tournament_of(screen), "organiser", ""),
                  link_account_name(app_link(screen->app))) == 0;
}

static void add_entry_rows(struct screen *screen, struct view *view)
{
    const struct json *tournament = tournament_of(screen);
    bool is_entered = tournament_find_me(screen->app, tournament) != NULL;
    if (is_organiser(screen)) {
        struct choice *start = view_row(view, call_method, "Start now");
        choice_set_id(start, "tournament.start");
        if (json_get_int(tournament, "player_count", 0) < 2)
            choice_disable(start, "Waiting for a second player.");
    }
    choice_set_id(view_row(view, call_method, "%s", is_entered ? "Give up my place" : "Enter"),
                  is_entered ? "tournament.leave" : "tournament.join");
}

static void add_entrants(const struct screen *screen, struct view *view)
{
    const struct json *tournament = tournament_of(screen);
    struct pane *terms = view_pane(view, PLACE_RIGHT, "Terms");
    pane_text(terms, STYLE_NORMAL, "%s on %s · pace: %s · %d s a turn%s",
              tournament_is_round_robin(tournament) ? "Round robin" : "Single elimination",
              mirror_name(app_mirror(screen->app), "maps", json_get_string(tournament, "map", "")),
              json_get_string(tournament, "pace", ""), json_get_int(tournament, "turn_seconds", 0),
              json_get_boolean(tournament, "no_luck", false) ? " · no luck" : "");
    pane_text(terms, STYLE_DIM,
              "It starts when it is full, or when %s says so. You are called to each match, "
              "wherever you are.",
              json_get_string(tournament, "organiser", ""));
    struct line *names = pane_line(view_pane(view, PLACE_RIGHT, "Players"));
    JSON_EACH (player, json_get(tournament, "players")) {
        line_text(names, STYLE_STRONG, "%s%s", json_get_string(player, "name", ""),
                  json_next(player) != NULL ? ", " : "");
    }
}

static void add_prize_rows(const struct json *tournament, struct view *view)
{
    JSON_EACH (player, json_get(tournament, "players")) {
        int prize = json_get_int(player, "prize", 0);
        if (prize == 0)
            continue;
        if (view->rows.count == 0)
            view_heading(view, "Prizes, in gold");
        struct choice *row = view_row(view, NULL, "#%d %s", json_get_int(player, "place", 0),
                                      json_get_string(player, "name", ""));
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_GOLD, "%d", prize);
    }
}

static void add_round_heading(const struct json *tournament, int round, struct view *view)
{
    static const char *const last_rounds[] = {"Final", "Semi-finals", "Quarter-finals"};
    int64_t from_end = json_get_integer(tournament, "rounds", 0) - round;
    if (!tournament_is_round_robin(tournament) && from_end >= 0 &&
        from_end < (int64_t)COUNT_OF(last_rounds))
        view_heading(view, "%s", last_rounds[from_end]);
    else
        view_heading(view, "Round %d", round);
}

static struct choice *add_match_row(const struct json *match, struct view *view)
{
    const char *winner = json_get_string(match, "winner", NULL);
    bool has_battle = json_is_integer(json_get(match, "battle"));
    if (winner != NULL) {
        const char *loser = player_of(match, strcmp(winner, player_of(match, 0)) == 0);
        struct choice *row = view_row(view, show_battle, "%s", winner);
        line_text(&row->label, STYLE_DIM, " beat %s", loser);
        return row;
    }
    struct choice *row =
        view_row(view, show_battle, "%s v %s", player_of(match, 0), player_of(match, 1));
    line_last_cell(&row->label);
    if (is_pending(match)) {
        line_text(&row->label, STYLE_ACCENT, "%s", has_battle ? "live" : "");
    } else {
        line_text(&row->label, STYLE_DIM, "%s",
                  strcmp(json_get_string(match, "outcome", ""), "draw") == 0 ? "draw" : "void");
    }
    return row;
}

static void add_match_rows(struct screen *screen, struct view *view)
{
    const struct json *tournament = tournament_of(screen);
    int round = 0;
    int64_t index = -1;
    bool has_match_left = false;
    JSON_EACH (match, json_get(tournament, "matches")) {
        index++;
        has_match_left |= is_pending(match) && is_mine(screen, match);
        if (json_get_boolean(match, "bye", false))
            continue;
        if (json_get_int(match, "round", 0) != round) {
            round = json_get_int(match, "round", 0);
            add_round_heading(tournament, round, view);
        }
        struct choice *row = add_match_row(match, view);
        row->number = index;
        choice_set_verb(row, is_pending(match) ? "watch" : "replay");
    }
    if (has_match_left && tournament_has_state(tournament, "running"))
        view_key(view, 'x', "withdraw", ask_to_withdraw);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct json *tournament = tournament_of(screen);
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "%s", json_get_string(tournament, "name", "Tournament"));
    tournament_add_state(tournament, &view->status);
    if (tournament_has_state(tournament, "running")) {
        line_text(&view->status, STYLE_GOLD, " · %d gold in prizes so far",
                  json_get_int(tournament, "prize_pool", 0));
    }
    bool is_open = tournament_has_state(tournament, "open");
    if (is_moderator(screen) ? is_open || tournament_has_state(tournament, "running")
                             : is_open && is_organiser(screen))
        view_key(view, 'c', "call it off", ask_to_cancel);
    if (is_open) {
        add_entry_rows(screen, view);
        add_entrants(screen, view);
        return;
    }
    add_prize_rows(tournament, view);
    add_match_rows(screen, view);
    if (tournament_is_round_robin(tournament))
        tournament_add_standings(screen->app, tournament, view);
    if (view->rows.count == 0 && tournament != NULL)
        view_row(view, screen_dismiss, "Back");
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *tournament = tournament_of(screen);
    if (!tournament_is_round_robin(tournament) && json_get_int(tournament, "rounds", 0) > 0) {
        tournament_add_bracket(tournament, row->action == show_battle ? (int)row->number : -1,
                               link_account_name(app_link(screen->app)),
                               view_pane(view, PLACE_RIGHT, "Bracket"));
    }
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    if (strcmp(method, "tournament.updated") == 0 &&
        json_get_integer(params, "tournament", 0) == ((struct following *)screen->state)->id)
        take(screen, params);
}

static void destroy(struct screen *screen)
{
    struct link *link = app_link(screen->app);
    if (link_login(link) != NULL)
        link_call(link, "tournament.unwatch", params_of(screen), NULL, NULL);
    json_free(((struct following *)screen->state)->tournament);
}

void tournament_open(struct app *app, int64_t id)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct following),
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
    ((struct following *)screen->state)->id = id;
    watch(screen);
}
