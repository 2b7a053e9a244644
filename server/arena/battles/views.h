/* A battle as the protocol shows it. The caller frees whatever comes back. */
#pragma once

#include "server/arena/battles/live.h"

/* These two read only their arguments, so any thread may call them. `settlement` is used only if
 * the battle is over in `state`. */

/* A `battle_view`. `match` is from match_view. */
MUST_USE char *battle_print_view(int64_t id, const struct decoded_battle *state,
                                 const struct json *match, const struct json *settlement);

/* The parameters of the `battle.events` that led to `state`. `events` is a printed array. */
MUST_USE char *battle_print_events(int64_t id, const struct decoded_battle *state,
                                   const char *events, const struct json *settlement);

/* The same two as of now, and a `battle_outcome` and a `battle_status`. */
MUST_USE char *live_print_view(const struct live_battle *live);
MUST_USE char *live_print_events(const struct live_battle *live, const char *events);
MUST_USE struct json *live_outcome_view(const struct live_battle *live);
MUST_USE struct json *live_status_view(const struct live_battle *live);
