/* Who could take part in which team attack. Private to the battle rules. */
#pragma once

#include "common/rules/battle/state.h"

bool unit_knows_part_of(const struct battle_unit *unit, const struct tech *tech);

/* Whether the unit knows one part of some tech, and a standing ally another. */
bool battle_can_link(const struct battle *battle, int unit);
