/* Bringing a battle back from the store, without making the loop wait. */
#pragma once

#include "server/arena/battles/battles.h"

/* `live` is NULL if there is no such battle, or if `ok` is false because it could not be read. */
typedef void battle_woken_fn(void *context, struct live_battle *live, bool ok);

/* Wakes a battle that is not awake. `woken`, which may be NULL, is called exactly once, never from
 * within this call. */
void battles_wake(struct battles *battles, int64_t id, battle_woken_fn *woken, void *context);

/* Whether the battle is neither awake nor waking. */
bool battles_is_asleep(struct battles *battles, int64_t id);
