/* The race of the gauges, for the turns and for their preview. Private to the battle rules. */
#pragma once

#include "common/rules/battle/state.h"

struct gauge_race {
    uint8_t unit; /* BATTLE_NO_UNIT if no gauge is filling */
    int ticks;
};

/* Whose gauge is full next, and how soon. */
struct gauge_race gauge_next(const struct battle *battle);

static inline int gauge_ticks_left_in_round(const struct battle *battle)
{
    return battle->round * TICKS_PER_ROUND - battle->tick;
}

/* The ticks until a gauge is full or the round is over. */
int gauge_ticks_until_due(const struct battle *battle);
