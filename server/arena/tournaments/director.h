/* Runs tournaments: calls matches, takes their results, and pays the prizes. For this folder. */
#pragma once

#include "server/arena/tournaments/tournaments.h"

/* Has the tournament looked over once the present callback has returned. Only that review calls
 * matches or ends a tournament, so nothing is freed or rearranged under a caller. */
void director_review_soon(struct live_tournament *live);

/* The battle_observer of `tournaments`. */
void director_on_battle_started(void *context, const struct live_battle *battle);
void director_on_battle_finished(void *context, const struct live_battle *battle);
