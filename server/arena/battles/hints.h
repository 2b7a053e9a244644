/* What `master` would do in a player's place. */
#pragma once

#include "server/arena/battles/live.h"

/* `hint` is a `battle_hint`, which the callee frees; or NULL if the unit's turn ended first. */
typedef void hint_fn(void *context, struct json *hint);

/* Thinks about an open unit, and the others that its controller may order. `done` is called exactly
 * once, never from within this call. `unknown` has a bit for each unit whose element it must not
 * use. */
void hints_ask(struct live_battle *live, int unit, uint32_t unknown, hint_fn *done, void *context);

/* Answers all that are under way with NULL. */
void hints_drop(struct live_battle *live);
