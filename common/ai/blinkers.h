/* A battle as it looks to a player who does not know one of the rules. The simulator uses it to
 * measure what knowing that rule is worth. */
#pragma once

#include "common/ai/ai.h"

/* It points into itself, so it cannot be copied; its `battle` can. */
struct blinkered {
    struct battle battle;
    struct unit_sheet sheets[BATTLE_MAX_UNITS];
    struct terrain terrains[MAP_MAX_TERRAINS];
};

/* An order that is legal in `seen` is legal in the battle too. */
void blinker(const struct battle *battle, int side, enum blindness blind_to,
             struct blinkered *seen);
