/* Moving through a replay: stepping, seeking, and playing at a speed. */
#pragma once

#include "client/platform/timer.h"
#include "client/screens/viewpoint/viewpoint.h"
#include "common/replay/replay.h"

struct replay_player {
    struct app *app;
    struct replay *replay;
    struct battle battle;
    struct viewpoint viewpoint;
    int position;
    bool is_playing;
    struct timer timer;
};

/* Takes over the replay, and pauses at its start. The player must start as zeroes, and not move. */
void player_open(struct replay_player *player, struct app *app, struct replay *replay);
void player_close(struct replay_player *player);

/* Playing from the end starts over. */
void player_set_playing(struct replay_player *player, bool is_playing);

/* Halves or doubles the speed, within limits. */
void player_change_speed(struct replay_player *player, bool faster);

/* These pause. A step is the next, or the last, command that has something to tell. */
void player_step(struct replay_player *player);
void player_step_back(struct replay_player *player);

/* Goes to a position with no animation. The log then ends with what led there. */
void player_seek(struct replay_player *player, int position);

/* Goes to the start of the next round; or back to that of this one, and from there the last. */
void player_seek_round(struct replay_player *player, bool forward);
