/* A battle as someone believes it to be who has yet to find out some units' elements. Whatever is
 * worked out from it, a forecast or advice, gives no weakness away. */
#pragma once

#include "common/rules/battle/state.h"

/* It points into itself, so it cannot be copied. */
struct belief {
    struct battle battle;
    struct unit_sheet sheets[BATTLE_MAX_UNITS];
    struct boss_phase phases[BATTLE_MAX_UNITS][UNIT_MAX_PHASES];
};

/* Copies the battle, leaving no element, now or in a later phase, to the units in `unknown`, which
 * has a bit for each. */
void belief_form(const struct battle *battle, uint32_t unknown, struct belief *belief);
