/* What a ranked match does to its players' ratings. */
#pragma once

#include "server/arena/battles/live.h"

/* Rounded, as players see them. */
struct rating_change {
    int before;
    int after;
};

/* Rates one player of a ranked battle that has just ended, and stores the new rating. One who left
 * has lost, whatever became of their side. */
struct rating_change rating_settle(const struct live_battle *live, int player);
