/* Opening and closing the battle screen, and feeding it what the server says. */
#include "client/screens/battle/battle_screen.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/screens/battle/company.h"
#include "client/screens/battle/describe.h"
#include "client/screens/battle/menu.h"
#include "client/screens/battle/story.h"
#include "client/screens/battle/turn.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/viewpoint/goals.h"
#include "client/screens/viewpoint/inspection.h"

static void on_applied(void *context, const struct battle *battle, const struct battle_event *event)
{
    struct screen *screen = context;
    viewpoint_observe(&state_of(screen)->viewpoint, screen->app, battle, event);
    if (event->type == EVENT_ENDED)
        inspect_close(screen->app);
}

static void on_replaced(void *context)
{
    struct screen *screen = context;
    struct battle_screen *state = state_of(screen);
    const struct battle_mirror *mirror = follower_mirror(state->follower);
    uint8_t player = battle_mirror_find_player(mirror, link_account_name(app_link(screen->app)));
    viewpoint_show(&state->viewpoint, battle_mirror_state(mirror), player);

    state->terms = terms_default(MODE_VERSUS);
    terms_read(&state->terms, battle_mirror_match(mirror));
    knowledge_meet(app_preferences(screen->app), state->viewpoint.battle);
    bool hides_weaknesses = state->terms.mode == MODE_CAMPAIGN;
    state->viewpoint.knowledge.preferences = hides_weaknesses ? app_preferences(screen->app) : NULL;
    state->viewpoint.knowledge.link = app_link(screen->app);

    const struct battle_setup *setup = state->viewpoint.battle->setup;
    for (int late = state->player_count; late > 0 && late < setup->player_count; late++)
        for (int unit = 0; late != player && unit < setup->unit_count; unit++)
            if (battle_controller(state->viewpoint.battle, unit) == late)
                app_notice(screen->app, STYLE_GOOD, "%s joins the battle, and takes over %s.",
                           setup->players[late].name, setup->units[unit].sheet.name);
    state->player_count = setup->player_count;

    /* All that was chosen or asked so far points into the old state. */
    screen_reveal(screen);
    state->unit = BATTLE_NO_UNIT;
    state->has_follow_up = false;
    state->cursor = state->viewpoint.battle->units[0].at;
}

static void on_changed(void *context)
{
    struct screen *screen = context;
    const struct viewpoint *viewpoint = &state_of(screen)->viewpoint;
    /* The line to one's own arena cannot die silently. */
    link_watch_closely(app_link(screen->app), viewpoint->player != BATTLE_AI &&
                                                  !battle_is_over(viewpoint->battle) &&
                                                  stay_plan(screen->app)->kind == STAY_JOIN);
    if (battle_is_over(viewpoint->battle))
        battle_menu_close(screen);
    turn_follow(screen);
    story_follow(screen);
    app_changed(screen->app);
}

static void on_failed(void *context, const char *sentence)
{
    const struct screen *screen = context;
    app_notice(screen->app, STYLE_BAD, "%s", sentence);
}

static void open_on(struct app *app, const struct json *snapshot)
{
    static const struct follower_listener listener = {on_applied, on_replaced, on_changed,
                                                      on_failed};
    int rules = json_get_int(snapshot, "rules", 0);
    if (rules != BATTLE_RULES_VERSION) {
        dialog_tell(
            app, "Another release",
            "This arena plays by version %d of the rules, and this game by version %d, so it "
            "cannot show the battle. %s Nothing of yours is lost.",
            rules, BATTLE_RULES_VERSION,
            rules > BATTLE_RULES_VERSION ? "Update the game, and join again."
                                         : "Ask the host to update the arena.");
        return;
    }
    struct screen *screen = screen_open(app, &battle_screen);
    struct battle_screen *state = state_of(screen);
    struct problem problem;
    state->follower = follower_create(app_link(app), snapshot, &listener, screen, &problem);
    if (!state->follower) {
        screen_close(screen);
        dialog_tell(app, "The battle could not be read", "%s", problem.text);
        return;
    }
    on_replaced(screen);
    on_changed(screen);
    if (state->viewpoint.knowledge.preferences)
        knowledge_fetch(screen);
    if (state->viewpoint.player == BATTLE_AI)
        company_start_listening(screen);
}

static void stop_watching(struct screen *screen)
{
    const struct battle_screen *state = state_of(screen);
    if (state->viewpoint.player == BATTLE_AI)
        link_call(app_link(screen->app), "battle.unwatch", battle_screen_params(state), NULL, NULL);
    if (state->has_caught_up)
        company_stop_listening(screen);
    screen_close(screen);
}

void battle_screen_open(struct app *app, const struct json *snapshot)
{
    struct screen *screen = screen_find(app, &battle_screen);
    if (screen && battle_screen_is_about(state_of(screen), snapshot)) {
        follower_replace(state_of(screen)->follower, snapshot);
        return;
    }
    if (screen)
        stop_watching(screen);
    open_on(app, snapshot);
}

static void on_watched(struct screen *asker, const struct json *snapshot)
{
    if (!screen_find(asker->app, &battle_screen))
        open_on(asker->app, snapshot);
}

void battle_screen_spectate(struct app *app, int64_t battle)
{
    screen_call(app_top(app), "battle.watch", params_integer("battle", battle), on_watched);
}

void battle_screen_follow(struct app *app, const struct json *params)
{
    struct screen *screen = screen_find(app, &battle_screen);
    if (screen != NULL && (state_of(screen)->viewpoint.player != BATTLE_AI ||
                           battle_screen_is_about(state_of(screen), params)))
        return;
    if (screen != NULL)
        stop_watching(screen);
    battle_screen_spectate(app, json_get_integer(params, "battle", 0));
}

static void go_to_results(const struct screen *screen)
{
    const struct battle_mirror *mirror = follower_mirror(state_of(screen)->follower);
    const struct battle *battle = state_of(screen)->viewpoint.battle;
    int side = state_of(screen)->viewpoint.side;
    struct label why = goal_outcome(battle, side);
    struct label opponents = side_name(battle, 1 - side);
    struct battle_end end = {
        .battle = battle_mirror_id(mirror),
        .side = side,
        .match = battle_mirror_match(mirror),
        .result = battle_mirror_result(mirror),
        .why = why.text,
        .opponents = side_player_count(battle, 1 - side) > 0 ? opponents.text : NULL,
    };
    navigate(screen->app, (struct navigation){.to = TO_RESULTS, .end = &end});
}

void battle_screen_leave(struct screen *screen)
{
    const struct battle_screen *state = state_of(screen);
    const struct battle_mirror *mirror = follower_mirror(state->follower);
    const char *followed = mirror_followed(app_mirror(screen->app));
    if (followed != NULL && !battle_is_over(state->viewpoint.battle) &&
        battle_mirror_find_player(mirror, followed) != BATTLE_AI) {
        app_notice(screen->app, STYLE_NORMAL, "You no longer follow %s.", followed);
        mirror_follow(app_mirror(screen->app), NULL);
    }
    stop_watching(screen);
    if (state->viewpoint.player != BATTLE_AI)
        go_to_results(screen);
    else if (state->terms.mode == MODE_EXPEDITION) /* their own party may have gone on meanwhile */
        mirror_refresh_expedition(app_mirror(screen->app));
}

static void note_attendance(struct battle_screen *state, const struct attendance_view *attendance)
{
    struct viewpoint *viewpoint = &state->viewpoint;
    struct battle_log *log = &viewpoint->narration.log;
    uint8_t player = battle_mirror_find_player(follower_mirror(state->follower), attendance->name);
    if (player == BATTLE_AI || viewpoint->offline[player] != attendance->is_connected)
        return;
    viewpoint->offline[player] = !attendance->is_connected;
    battle_log_add(log, SENTENCE_OPENS, STYLE_DIM, "%s is %s.", attendance->name,
                   attendance->is_connected ? "online again" : "offline");
    if (attendance->awaited_ms > 0) {
        battle_log_add(
            log, SENTENCE_OPENS, STYLE_WARNING,
            "This is hardcore, so the battle waits up to %d min for %s. Pause to wait longer.",
            (attendance->awaited_ms + 59999) / 60000, attendance->name);
    }
}

static void take_status(struct screen *screen, const struct battle_status_view *status)
{
    struct viewpoint *viewpoint = &state_of(screen)->viewpoint;
    memset(viewpoint->clock_ends_ms, 0, sizeof viewpoint->clock_ends_ms);
    FOR_EACH (clock_view, clock, status->clocks, status->clock_count)
        viewpoint->clock_ends_ms[clock->unit] =
            app_now_ms(screen->app) + (uint64_t)clock->remaining_ms;
    FOR_EACH (attendance_view, attendance, status->players, status->player_count)
        note_attendance(state_of(screen), attendance);
    if (status->player_count > 0)
        company_note_pause_request(screen, status);
}

static void take_ping(struct screen *screen, const struct ping_view *ping)
{
    struct battle_screen *state = state_of(screen);
    struct viewpoint *viewpoint = &state->viewpoint;
    uint8_t player = battle_mirror_find_player(follower_mirror(state->follower), ping->from);
    if (player == BATTLE_AI || !map_contains(&viewpoint->battle->map, ping->tile))
        return;
    viewpoint->pings[player] = (struct ping){ping->tile, app_now_ms(screen->app) + PING_SHOWN_MS};
    uint8_t unit = battle_unit_at(viewpoint->battle, ping->tile);
    battle_log_add(&viewpoint->narration.log, SENTENCE_OPENS, STYLE_ACCENT, "%s points to %s%s%s.",
                   ping->from, unit == BATTLE_NO_UNIT ? "" : viewpoint_name(viewpoint, unit).text,
                   unit == BATTLE_NO_UNIT ? "" : " on ", tile_name(ping->tile).text);
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    struct battle_screen *state = state_of(screen);
    struct chat_view said;
    if (chat_read(method, params, &said)) {
        company_hear(screen, &said);
    } else if (!battle_screen_is_about(state, params)) {
        return;
    } else if (strcmp(method, "battle.events") == 0 || strcmp(method, "battle.status") == 0) {
        if (screen_keep(screen, SHAPE(battle_status_view), params))
            take_status(screen, FETCHED(screen, battle_status_view));
    } else if (strcmp(method, "battle.pinged") == 0 &&
               screen_keep(screen, SHAPE(ping_view), params)) {
        take_ping(screen, FETCHED(screen, ping_view));
    }
}

static void on_watched_again(struct screen *screen, const struct json *snapshot)
{
    follower_replace(state_of(screen)->follower, snapshot);
}

static void reconnected(struct screen *screen)
{
    const struct battle_screen *state = state_of(screen);
    if (state->viewpoint.player == BATTLE_AI) {
        screen_call(screen, "battle.watch", battle_screen_params(state), on_watched_again);
        company_start_listening(screen);
    } else {
        follower_fetch(state->follower);
    }
}

static void back(struct screen *screen)
{
    const struct viewpoint *viewpoint = &state_of(screen)->viewpoint;
    if (state_of(screen)->is_typing)
        state_of(screen)->is_typing = false;
    else if (viewpoint->player == BATTLE_AI || battle_is_over(viewpoint->battle))
        battle_screen_leave(screen);
    else if (!turn_back(screen))
        battle_menu_open(screen);
}

static bool busy(const struct screen *screen)
{
    const struct battle_screen *state = state_of(screen);
    const struct battle *battle = state->viewpoint.battle;
    if (follower_is_fetching(state->follower))
        return true;
    bool is_absent = state->viewpoint.player != BATTLE_AI &&
                     battle->presence[state->viewpoint.player] == PRESENCE_ABSENT;
    return state->step == STEP_WATCH && !battle_is_over(battle) && !battle->paused && !is_absent;
}

static struct music music(const struct screen *screen)
{
    return viewpoint_music(&state_of(screen)->viewpoint, app_now_ms(screen->app));
}

static void destroy(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    if (!screen_find(screen->app, &battle_screen)) /* the next may have opened already */
        link_watch_closely(app_link(screen->app), false);
    follower_destroy(state->follower);
    viewpoint_clear(&state->viewpoint);
}

const struct screen_type battle_screen = {
    .state_size = sizeof(struct battle_screen),
    .help = "A turn is a move and one action, in any order. Hit a weakness to get One More action, "
            "to use or to pass on. "
            "A target that is too far away offers the walk that gets there.\nMarked tiles are "
            "struck when their maker's turn comes. Step off, stand in the way, or shove the maker: "
            "its mark moves too.",
    .describe = battle_screen_describe,
    .explain = battle_screen_explain,
    .back = back,
    .notified = notified,
    .reconnected = reconnected,
    .busy = busy,
    .music = music,
    .destroy = destroy,
};
