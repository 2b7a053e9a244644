/* Which golems a latecomer to a co-op battle may take over. */
#pragma once

#include "common/rules/battle/state.h"

/* A player's standing golem is spare if nobody is there to command it, or if its commander has
 * another. */
bool battle_unit_is_spare(const struct battle *battle, int unit);

/* The one that is missed least, or BATTLE_NO_UNIT. */
uint8_t battle_find_spare_unit(const struct battle *battle);
