/* Opening and closing the battle screen, and feeding it what the server says. */
#include "client/screens/battle/battle_screen.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/link/link.h"
#include "client/screens/battle/describe.h"
#include "client/screens/battle/party.h"
#include "client/screens/battle/turn.h"
#include "client/screens/entrance/visit.h"
#include "common/json/json.h"

enum {
    CLOCK_MAX_MS = 24 * 60 * 60 * 1000
};

static void on_applied(void *context, const struct battle *battle, const struct battle_event *event)
{
    struct screen *screen = context;
    scene_observe(&fight_of(screen)->scene, screen->app, battle, event);
}

static void on_replaced(void *context)
{
    struct screen *screen = context;
    struct fight *fight = fight_of(screen);
    const struct battle_mirror *mirror = follower_mirror(fight->follower);
    uint8_t player = battle_mirror_find_player(mirror, link_account_name(app_link(screen->app)));
    scene_show(&fight->scene, battle_mirror_state(mirror), player);

    const char *mode = json_get_string(battle_mirror_match(mirror), "mode", "");
    bool hides_weaknesses = strcmp(mode, "campaign") == 0;
    fight->scene.lore.preferences = hides_weaknesses ? app_preferences(screen->app) : NULL;

    /* All that was chosen or asked so far points into the old state. */
    screen_reveal(screen);
    fight->unit = BATTLE_NO_UNIT;
    fight->has_follow_up = false;
    fight->cursor = fight->scene.battle->units[0].at;
}

static void on_changed(void *context)
{
    struct screen *screen = context;
    const struct battle_scene *scene = &fight_of(screen)->scene;
    /* The line to one's own arena cannot die silently. */
    link_watch_closely(app_link(screen->app), scene->player != BATTLE_AI &&
                                                  !battle_is_over(scene->battle) &&
                                                  visit_plan(screen->app)->kind == VISIT_JOIN);
    if (battle_is_over(scene->battle))
        party_close_menus(screen);
    turn_follow(screen);
    app_changed(screen->app);
}

static void on_failed(void *context, const char *sentence)
{
    const struct screen *screen = context;
    app_notice(screen->app, STYLE_BAD, "%s", sentence);
}

static void open_on(struct app *app, const struct json *state)
{
    static const struct follower_listener listener = {on_applied, on_replaced, on_changed,
                                                      on_failed};
    struct screen *screen = screen_open(app, &battle_screen);
    struct fight *fight = fight_of(screen);
    struct problem problem;
    fight->follower = follower_create(app_link(app), state, &listener, screen, &problem);
    if (!fight->follower) {
        screen_close(screen);
        dialog_tell(app, "The battle could not be read", "%s", problem.text);
        return;
    }
    on_replaced(screen);
    on_changed(screen);
}

static void stop_watching(struct screen *screen)
{
    const struct fight *fight = fight_of(screen);
    if (fight->scene.player == BATTLE_AI)
        link_call(app_link(screen->app), "battle.unwatch", fight_params(fight), NULL, NULL);
    screen_close(screen);
}

void battle_screen_open(struct app *app, const struct json *state)
{
    struct screen *screen = screen_find(app, &battle_screen);
    if (screen && fight_is_of(fight_of(screen), state)) {
        follower_replace(fight_of(screen)->follower, state);
        return;
    }
    if (screen)
        stop_watching(screen);
    open_on(app, state);
}

static void on_watched(struct screen *asker, const struct json *state)
{
    if (!screen_find(asker->app, &battle_screen))
        open_on(asker->app, state);
}

void battle_screen_spectate(struct app *app, int64_t battle)
{
    screen_call(app_top(app), "battle.watch", params_integer("battle", battle), on_watched);
}

void battle_screen_leave(struct screen *screen)
{
    const struct fight *fight = fight_of(screen);
    const struct battle_mirror *mirror = follower_mirror(fight->follower);
    stop_watching(screen);
    if (fight->scene.player != BATTLE_AI) {
        app_routes(screen->app)
            ->open_results(screen->app, battle_mirror_id(mirror), battle_mirror_result(mirror));
    }
}

enum chat_channel battle_screen_channel(const struct fight *fight)
{
    const struct battle_setup *setup = fight->scene.battle->setup;
    int allies = side_player_count(fight->scene.battle, fight->scene.side);
    /* Plans should not reach the other side by a slip. */
    return allies > 1 && allies < setup->player_count ? CHAT_TEAM : CHAT_ROOM;
}

static void read_clocks(struct screen *screen, const struct json *clocks)
{
    struct battle_scene *scene = &fight_of(screen)->scene;
    memset(scene->clock_ends_ms, 0, sizeof scene->clock_ends_ms);
    JSON_EACH (clock, clocks) {
        int unit = json_get_int(clock, "unit", -1);
        int remaining_ms = json_get_int(clock, "remaining_ms", -1);
        if (unit >= 0 && unit < BATTLE_MAX_UNITS && remaining_ms >= 0 &&
            remaining_ms <= CLOCK_MAX_MS)
            scene->clock_ends_ms[unit] = app_now_ms(screen->app) + (uint64_t)remaining_ms;
    }
}

static void read_attendance(struct fight *fight, const struct json *players)
{
    struct battle_scene *scene = &fight->scene;
    JSON_EACH (entry, players) {
        const char *name = json_get_string(entry, "name", "");
        uint8_t player = battle_mirror_find_player(follower_mirror(fight->follower), name);
        bool offline = !json_get_boolean(entry, "connected", true);
        if (player != BATTLE_AI && scene->offline[player] != offline) {
            scene->offline[player] = offline;
            battle_log_add(&scene->log, SENTENCE_OPENS, STYLE_DIM, "%s is %s.", name,
                           offline ? "offline" : "online again");
            int64_t awaited_ms = json_get_integer(entry, "awaited_ms", 0);
            if (awaited_ms > 0) {
                battle_log_add(&scene->log, SENTENCE_OPENS, STYLE_WARNING,
                               "This is hardcore, so the battle waits up to %d min for %s. Pause "
                               "to wait longer.",
                               (int)((awaited_ms + 59999) / 60000), name);
            }
        }
    }
}

static void read_ping(struct screen *screen, const struct json *params)
{
    struct fight *fight = fight_of(screen);
    struct battle_scene *scene = &fight->scene;
    const char *name = json_get_string(params, "from", "");
    uint8_t player = battle_mirror_find_player(follower_mirror(fight->follower), name);
    const struct json *place = json_get(params, "tile");
    struct tile tile = tile_at(json_get_int(place, "x", -1), json_get_int(place, "y", -1));
    if (player == BATTLE_AI || !map_contains(&scene->battle->map, tile))
        return;
    scene->pings[player] = (struct ping){tile, app_now_ms(screen->app) + PING_SHOWN_MS};
    uint8_t unit = battle_unit_at(scene->battle, tile);
    battle_log_add(&scene->log, SENTENCE_OPENS, STYLE_ACCENT, "%s points to %s%s%s.", name,
                   unit == BATTLE_NO_UNIT ? "" : scene_name(scene, unit).text,
                   unit == BATTLE_NO_UNIT ? "" : " on ", tile_name(tile).text);
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    struct fight *fight = fight_of(screen);
    if (strcmp(method, "chat.message") == 0 && chat_is_heard(CHAT_ROOM, params)) {
        char *words = chat_words(params);
        battle_log_add(&fight->scene.log, SENTENCE_OPENS, STYLE_KEY, "%s", words);
        free(words);
    } else if (!fight_is_of(fight, params)) {
        return;
    } else if (strcmp(method, "battle.events") == 0) {
        read_clocks(screen, json_get(params, "clocks"));
    } else if (strcmp(method, "battle.status") == 0) {
        read_clocks(screen, json_get(params, "clocks"));
        read_attendance(fight, json_get(params, "players"));
    } else if (strcmp(method, "battle.pinged") == 0) {
        read_ping(screen, params);
    }
}

static void on_watched_again(struct screen *screen, const struct json *state)
{
    follower_replace(fight_of(screen)->follower, state);
}

static void reconnected(struct screen *screen)
{
    const struct fight *fight = fight_of(screen);
    if (fight->scene.player == BATTLE_AI)
        screen_call(screen, "battle.watch", fight_params(fight), on_watched_again);
    else
        follower_fetch(fight->follower);
}

static void back(struct screen *screen)
{
    const struct battle_scene *scene = &fight_of(screen)->scene;
    if (scene->player == BATTLE_AI || battle_is_over(scene->battle))
        battle_screen_leave(screen);
    else if (!turn_back(screen))
        party_open_menu(screen);
}

static bool busy(const struct screen *screen)
{
    const struct fight *fight = fight_of(screen);
    const struct battle *battle = fight->scene.battle;
    if (follower_is_fetching(fight->follower))
        return true;
    bool is_absent = fight->scene.player != BATTLE_AI &&
                     battle->presence[fight->scene.player] == PRESENCE_ABSENT;
    return fight->step == STEP_WATCH && !battle_is_over(battle) && !battle->paused && !is_absent;
}

static void describe(struct screen *screen, struct view *view)
{
    fight_describe(screen, WORDING_FULL, view);
}

static void destroy(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    if (!screen_find(screen->app, &battle_screen)) /* the next may have opened already */
        link_watch_closely(app_link(screen->app), false);
    follower_destroy(fight->follower);
    scene_clear(&fight->scene);
    json_free(fight->options);
}

const struct screen_type battle_screen = {
    .state_size = sizeof(struct fight),
    .help =
        "A turn is a move and one action, in any order. Hit a weakness to get One More action. "
        "A target that is too far away offers the walk that gets there.\n"
        "On the map: • in reach, ° an enemy could strike there, + in range, × the area, "
        "! marked for a big attack. Tab goes to the next golem or target. A click points, and a "
        "second one chooses.",
    .describe = describe,
    .explain = fight_explain,
    .back = back,
    .notified = notified,
    .reconnected = reconnected,
    .busy = busy,
    .destroy = destroy,
};
