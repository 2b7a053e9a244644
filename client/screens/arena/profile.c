/* A player's rating and the history of their battles. */
#include "client/screens/arena/profile.h"

#include <string.h>
#include <time.h>

#include "client/link/link.h"
#include "client/screens/arena/listing.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/stars.h"
#include "client/screens/chat/speakers.h"
#include "common/base/text.h"

enum {
    LIST_PERCENT = 58,
    DATE_SIZE = 32,
};

struct profile {
    char name[NAME_SIZE];
    struct json *standing;
    struct listing history;
};

void profile_add_rating(struct line *line, const struct json *standing)
{
    line_text(line, STYLE_ACCENT, "%d%s", json_get_int(standing, "rating", 0),
              json_get_boolean(standing, "provisional", false) ? "?" : "");
}

void profile_add_record(struct line *line, const struct json *standing)
{
    line_text(line, STYLE_DIM, "%d won, %d lost, %d drawn", json_get_int(standing, "wins", 0),
              json_get_int(standing, "losses", 0), json_get_int(standing, "draws", 0));
}

static void on_standing(struct screen *screen, const struct json *result)
{
    struct profile *profile = screen->state;
    json_free(profile->standing);
    profile->standing = json_copy(result);
}

static void on_history(struct screen *screen, const struct json *result)
{
    listing_take_page(&((struct profile *)screen->state)->history, result, "replays", "battle");
}

static void fetch_history(struct screen *screen, const struct choice *more)
{
    struct profile *profile = screen->state;
    struct json *params = listing_request(&profile->history, more != NULL);
    json_add_string(params, "name", profile->name);
    screen_call(screen, "replay.list", params, on_history);
}

static void fetch(struct screen *screen)
{
    const struct profile *profile = screen->state;
    screen_call(screen, "ladder.profile", params_string("name", profile->name), on_standing);
    fetch_history(screen, NULL);
}

static void replay(struct screen *screen, const struct choice *row)
{
    app_routes(screen->app)->replay(screen->app, row->number);
}

static void on_starred(struct screen *screen, const struct json *result)
{
    stars_take_answer(screen, &((struct profile *)screen->state)->history, result);
}

static void star(struct screen *screen, const struct choice *row)
{
    if (row->action == replay)
        stars_toggle(screen, &((struct profile *)screen->state)->history, row, on_starred);
}

static void moderate(struct screen *screen, const struct choice *key)
{
    (void)key;
    speaker_open(screen->app, ((struct profile *)screen->state)->name);
}

static void add_outcome(struct line *line, const struct json *battle, const struct json *player)
{
    int winner = json_get_int(battle, "winner", -1);
    if (winner < 0)
        line_text(line, STYLE_NORMAL, "Drew");
    else if (winner == json_get_int(player, "side", 0))
        line_text(line, STYLE_GOOD, "Won");
    else
        line_text(line, STYLE_ENEMY, "Lost");
    if (json_get(player, "rating_change") != NULL)
        line_text(line, STYLE_ACCENT, " %+d", json_get_int(player, "rating_change", 0));
}

static void add_battle(struct screen *screen, struct view *view, const struct json *battle)
{
    struct choice *row = view_row(view, replay, "%s", "");
    row->number = json_get_integer(battle, "battle", 0);
    choice_set_verb(row, "replay");
    JSON_EACH (player, json_get(battle, "players"))
        if (strcmp(json_get_string(player, "name", ""), ((struct profile *)screen->state)->name) ==
            0)
            add_outcome(&row->label, battle, player);
    line_cell(&row->label);
    party_add_subject(screen->app, battle, &row->label);
    stars_mark_row(row, battle);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct profile *profile = screen->state;
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "%s", profile->name);
    if (profile->standing != NULL) {
        line_text(&view->status, STYLE_NORMAL,
                  json_get_boolean(profile->standing, "online", false) ? "online" : "offline");
        struct pane *pane = view_pane(view, PLACE_RIGHT, "Ranked");
        struct line *rating = pane_text(pane, STYLE_NORMAL, "Rating ");
        profile_add_rating(rating, profile->standing);
        line_text(rating, STYLE_DIM, " ±%d", json_get_int(profile->standing, "deviation", 0));
        profile_add_record(pane_line(pane), profile->standing);
    }
    JSON_EACH (battle, profile->history.items)
        add_battle(screen, view, battle);
    listing_add_more_row(&profile->history, view, fetch_history);
    line_text(&view->list_title, STYLE_TITLE, view->rows.count > 0 ? "Battles" : "No battles yet");
    if (view->rows.count > 0)
        view_row_key(view, 's', "star or unstar", star);
    if (strcmp(profile->name, link_account_name(app_link(screen->app))) != 0)
        view_key(view, 'm', "ignore or moderate", moderate);
}

void profile_explain_battle(const struct json *battle, struct view *view)
{
    char date[DATE_SIZE] = "";
    time_t ended = (time_t)json_get_integer(battle, "ended_at", 0);
    struct tm parts;
    if (localtime_r(&ended, &parts) != NULL)
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &parts);
    struct pane *pane = view_pane(view, PLACE_RIGHT, date);
    pane_text(pane, STYLE_DIM, "Rounds: %d", json_get_int(battle, "rounds", 0));
    JSON_EACH (player, json_get(battle, "players")) {
        struct line *line =
            pane_text(pane, STYLE_NORMAL, "%s", json_get_string(player, "name", ""));
        line_last_cell(line);
        add_outcome(line, battle, player);
    }
    stars_explain(pane, battle);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    JSON_EACH (battle, ((struct profile *)screen->state)->history.items)
        if (row->action == replay && json_get_integer(battle, "battle", 0) == row->number)
            profile_explain_battle(battle, view);
}

static void destroy(struct screen *screen)
{
    struct profile *profile = screen->state;
    json_free(profile->standing);
    listing_clear(&profile->history);
}

void profile_open(struct app *app, const char *name)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct profile),
        .help = "Private battles show only in your own history. Old replays are pruned when the "
                "arena needs room, unless they are ranked, from a tournament, or starred.",
        .describe = describe,
        .explain = explain,
        .reconnected = fetch,
        .destroy = destroy,
    };
    struct screen *screen = screen_open(app, &type);
    struct profile *profile = screen->state;
    text_copy(profile->name, sizeof profile->name, name);
    fetch(screen);
}
