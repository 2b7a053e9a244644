/* Whether a knack's condition holds. Private to the battle rules. */
#pragma once

#include "common/rules/battle/knack.h"
#include "common/rules/battle/state.h"

/* What a knack is asked about. */
struct occasion {
    int bearer;
    int other;                     /* or BATTLE_NO_UNIT */
    const struct ability *ability; /* that is being used, or NULL */
};

bool knack_condition_holds(const struct battle *battle, const struct knack_condition *condition,
                           struct occasion occasion);

/* What the knacks of both units add to the damage of a hit, in percent. */
int knacks_damage_percent(const struct battle *battle, int user, const struct ability *ability,
                          int target);
