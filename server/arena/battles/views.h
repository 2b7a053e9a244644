/* A battle as the protocol shows it. The caller frees whatever comes back. */
#pragma once

#include "server/arena/battles/live.h"

/* These two read only their arguments, so any thread may call them. `settlement` is used only if
 * the battle is over in `state`. */

/* A `battle_view`. It takes over `match`, which is from match_view. */
MUST_USE struct json *battle_view(int64_t id, const struct decoded_battle *state,
                                  struct json *match, const struct json *settlement);

/* The parameters of the `battle.events` that led to `state`. It takes over `events`. */
MUST_USE struct json *battle_events_view(int64_t id, const struct decoded_battle *state,
                                         struct json *events, const struct json *settlement);

/* A `battle_view`, `battle_outcome`, `battle_status` and `battle_clocks` as of now. */
MUST_USE struct json *live_view(const struct live_battle *live);
MUST_USE struct json *live_outcome_view(const struct live_battle *live);
MUST_USE struct json *live_status_view(const struct live_battle *live);
MUST_USE struct json *live_clocks_view(const struct live_battle *live);
