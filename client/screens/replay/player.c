/* A replay's position, and the timer that moves it. */
#include "client/screens/replay/player.h"

enum {
    SPEED_MIN_PERCENT = 25,
    SPEED_MAX_PERCENT = 800,
    PAUSE_BETWEEN_STEPS_MS = 250,
    PAUSE_WITHOUT_ANIMATION_MS = 700,
    SEEK_LOG_RECORDS = 300, /* how far back the log reaches after a seek */
};

static void observe_live(void *context, const struct battle *battle,
                         const struct battle_event *event)
{
    struct replay_player *player = context;
    viewpoint_observe(&player->viewpoint, player->app, battle, event);
}

static void observe_quietly(void *context, const struct battle *battle,
                            const struct battle_event *event)
{
    struct replay_player *player = context;
    viewpoint_observe(&player->viewpoint, NULL, battle, event);
}

static bool is_at_end(const struct replay_player *player)
{
    return player->position == player->replay->last_position;
}

static void advance(struct replay_player *player)
{
    size_t told = player->viewpoint.narration.log.end;
    struct event_sink sink = {observe_live, player};
    while (player->viewpoint.narration.log.end == told &&
           replay_step(player->replay, player->position, &player->battle, &sink))
        player->position++;
}

static void on_due(void *context);

/* The next step comes a little after the animations of the last. */
static void schedule(struct replay_player *player)
{
    uint64_t backlog_ms = timeline_backlog_ms(&player->viewpoint.timeline, app_now_ms(player->app));
    uint64_t pause_ms =
        app_animates(player->app) ? PAUSE_BETWEEN_STEPS_MS : PAUSE_WITHOUT_ANIMATION_MS;
    timer_start(&player->timer, app_platform(player->app),
                backlog_ms + pause_ms * 100 / (uint64_t)player->viewpoint.speed_percent, on_due,
                player);
}

static void on_due(void *context)
{
    struct replay_player *player = context;
    advance(player);
    player->is_playing = !is_at_end(player);
    if (player->is_playing)
        schedule(player);
    app_changed(player->app);
}

void player_open(struct replay_player *player, struct app *app, struct replay *replay)
{
    player->app = app;
    player->replay = replay;
    player_seek(player, 0);
}

void player_close(struct replay_player *player)
{
    timer_stop(&player->timer);
    viewpoint_clear(&player->viewpoint);
    replay_free(player->replay);
}

void player_set_playing(struct replay_player *player, bool is_playing)
{
    player->is_playing = is_playing;
    timer_stop(&player->timer);
    if (is_playing && is_at_end(player))
        player_seek(player, 0);
    if (is_playing)
        schedule(player);
}

void player_change_speed(struct replay_player *player, bool faster)
{
    int speed = faster ? player->viewpoint.speed_percent * 2 : player->viewpoint.speed_percent / 2;
    if (speed >= SPEED_MIN_PERCENT && speed <= SPEED_MAX_PERCENT)
        player->viewpoint.speed_percent = speed;
}

void player_step(struct replay_player *player)
{
    player_set_playing(player, false);
    advance(player);
}

void player_seek(struct replay_player *player, int position)
{
    player->position = replay_seek(player->replay, position - SEEK_LOG_RECORDS, &player->battle);
    viewpoint_clear(&player->viewpoint);
    viewpoint_show(&player->viewpoint, &player->battle, BATTLE_AI);
    struct event_sink sink = {observe_quietly, player};
    while (player->position < position &&
           replay_step(player->replay, player->position, &player->battle, &sink))
        player->position++;
}

void player_step_back(struct replay_player *player)
{
    player_set_playing(player, false);
    /* Stepping forward from some way back finds where the steps fall. */
    int target = player->position;
    player_seek(player, target - SEEK_LOG_RECORDS);
    int previous = player->position;
    while (player->position < target) {
        previous = player->position;
        advance(player);
    }
    player_seek(player, previous);
}

void player_seek_round(struct replay_player *player, bool forward)
{
    int round = player->battle.round;
    int position = replay_find_round(player->replay, forward ? round + 1 : round);
    if (!forward && position >= player->position)
        position = replay_find_round(player->replay, round - 1);
    player_seek(player, position);
}
