/* What the end of a battle does: rewards, ratings, and the players' freedom. */
#pragma once

#include "server/arena/battles/live.h"

/* Settles a battle that has just ended, and sets its `settlement`. It is called in the callback
 * that stores the last record, so both commit together and nobody is paid twice. */
void settlement_make(struct live_battle *live);
