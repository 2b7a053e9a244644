/* The screen after a battle. */
#include "client/screens/arena/results.h"

#include <stdlib.h>
#include <string.h>

#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/link/preferences.h"
#include "client/screens/arena/home.h"
#include "client/screens/arena/lobby.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/queue.h"
#include "client/screens/arena/room.h"
#include "client/screens/entrance/password.h"
#include "common/base/memory.h"
#include "common/json/json.h"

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
    struct json *result;
    struct json *match;
    enum outcome outcome;
    bool offers_password;
};

static void play_on(struct screen *screen, const struct choice *row)
{
    (void)row;
    party_play_on(screen->app);
}

static void to_room(struct screen *screen, const struct choice *row)
{
    (void)row;
    room_open(screen->app);
}

static void to_workshop(struct screen *screen, const struct choice *row)
{
    (void)row;
    app_open_page(screen->app, app_routes(screen->app)->workshop_page);
}

static void to_ending(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct results *results = screen->state;
    screen_close(screen);
    results_open_ending(screen->app, json_get_string(results->match, "stage", ""));
}

static void queue_again(struct screen *screen, const struct choice *row)
{
    (void)row;
    app_open_page(screen->app, &lobby_page);
    queue_open(screen->app, NULL);
}

static void watch_again(struct screen *screen, const struct choice *row)
{
    (void)row;
    app_routes(screen->app)->replay(screen->app, ((struct results *)screen->state)->battle);
}

static void add_way_on(struct screen *screen, struct view *view, const struct json *room)
{
    const struct results *results = screen->state;
    if (json_get_boolean(results->result, "campaign_won", false)) {
        view_row(view, to_ending, "See the ending")->key = 'e';
    } else if (strcmp(json_get_string(results->match, "mode", ""), "ranked") == 0) {
        view_row(view, queue_again, "Another ranked match")->key = 'r';
    } else if (room == NULL || party_is_fixed(room) || party_is_fixed(results->match)) {
        view_row(view, screen_dismiss, "Go on");
    } else if (!party_is_campaign(room)) {
        view_row(view, play_on, "Rematch")->key = 'r';
    } else if (results->outcome != VICTORY) {
        view_row(view, play_on, "Retry")->key = 'r';
    } else {
        view_row(view, play_on, json_get_int(room, "fight", 1) > 1 ? "Next fight" : "Next stage")
            ->key = 'n';
    }
}

static void add_rows(struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    const struct json *room = mirror_room(app_mirror(screen->app));
    party_add_bracket_row(results->match, view);
    add_way_on(screen, view, room);
    struct choice *workshop = view_row(view, to_workshop, "Workshop");
    workshop->key = 'w';
    if (json_get_int(room, "fight", 1) > 1)
        choice_disable(workshop, "Your golems go on as they are until the gauntlet is over.");
    if (room != NULL && !party_is_fixed(room) && !party_is_fixed(results->match))
        view_row(view, to_room, "Party and options")->key = 'p';
    view_row(view, watch_again, "Watch the replay");
    if (results->offers_password && !password_is_set(screen->app)) {
        view_row(view, password_change, "Set a password")->key = 's';
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_ACCENT,
                  "Set a password, and you can play on from any computer.");
    }
    if (party_waits_for_me(screen->app))
        line_text(&view->list_title, STYLE_WARNING, "The others are ready");
}

static void add_banner(const struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    struct pane *pane = view_picture(view, outcomes[results->outcome].picture);
    const struct json *match = results->match;
    const struct json *stage =
        mirror_find(app_mirror(screen->app), "stages", json_get_string(match, "stage", NULL));
    if (results->outcome != VICTORY && stage != NULL)
        pane_text(pane, STYLE_NORMAL, "Your golems mend. Spend their JP, or try another plan.");
    else if (json_get_int(match, "fight", 1) == json_get_int(match, "fights", 1))
        JSON_EACH (paragraph, json_get(stage, "epilogue"))
            pane_text(pane, STYLE_NORMAL, "%s", json_string(paragraph, ""));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct results *results = screen->state;
    const int list_percent = 34;
    view->left_percent = list_percent;
    line_text(&view->title, STYLE_STRONG, "%s · ", outcomes[results->outcome].word);
    party_add_subject(screen->app, results->match, &view->title);
    add_banner(screen, view);
    add_rows(screen, view);
    results_add_reward(view, results_own_reward(screen->app, results->result),
                       results_fill(screen));
}

static void destroy(struct screen *screen)
{
    struct results *results = screen->state;
    json_free(results->result);
    json_free(results->match);
}

/* True once for each Golemist: after the first win, if it has no password. */
static bool take_password_offer(struct app *app)
{
    const struct link *link = app_link(app);
    char *golemist = memory_format("%s/%s", link_arena(link), link_account_name(link));
    bool offers = !password_is_set(app) &&
                  !preferences_has(app_preferences(app), "password_offered", golemist);
    if (offers)
        preferences_set_member(app_preferences(app), "password_offered", golemist, true);
    free(golemist);
    return offers;
}

void results_open(struct app *app, int64_t battle, const struct json *result)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct results),
        .help = "XP raises a golem's level. JP buys abilities in the job that earned it, in the "
                "Workshop. All of it is saved already.",
        .describe = describe,
        .destroy = destroy,
    };
    const struct last_battle *last = home_last_battle(app);
    home_reveal_page(app);
    struct screen *screen = screen_open(app, &type);
    struct results *results = screen->state;
    int winner = json_get_int(result, "winner", -1);
    *results = (struct results){
        .battle = battle,
        .result = json_copy(result),
        .match = json_copy(last->match),
        .outcome = winner < 0             ? DRAW
                   : winner == last->side ? VICTORY
                                          : DEFEAT,
    };
    results->offers_password = results->outcome == VICTORY && take_password_offer(app);
    if (results_has_level_up(results_own_reward(app, result)))
        app_sound(app, "level_up");
}
