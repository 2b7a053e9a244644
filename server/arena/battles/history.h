/* Reading a battle's past, for a spectator who starts from an earlier moment. */
#pragma once

#include "server/arena/battles/live.h"

/* The state as of some `seq`, and every `battle.events` from there to now. */
struct history {
    char *state;           /* a printed `battle_view` */
    struct buffer notices; /* their parameters, each followed by a zero byte */
};

/* `history` lasts for the call, and is NULL if it could not be read. */
typedef void history_fn(void *context, struct live_battle *live, const struct history *history);

/* Reads the history from `since`, which is at most the battle's `seq`. `done` is called exactly
 * once, never from within this call. What happens meanwhile is included, so a session that
 * subscribes in `done` misses nothing. */
void history_read(struct live_battle *live, int64_t since, history_fn *done, void *context);

/* Adds a `battle.events` that has just been published to the reads that are under way. */
void history_note(struct live_battle *live, const char *notice);
