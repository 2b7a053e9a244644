/* What the marks on the field will do, as far as it can be told. */
#pragma once

#include "common/rules/battle/state.h"

/* The damage that each unit can expect from marks, and from the ground, if it stays where it is. */
struct omens {
    int damage[BATTLE_MAX_UNITS];
};

/* `walker` is about to choose a tile, so it counts neither as a victim nor as a shield. It may be
 * BATTLE_NO_UNIT. */
void omens_read(const struct battle *battle, int walker, struct omens *omens);

/* Where a unit's mark would lie if `walker` were not in its way. */
struct tile_set omen_area(const struct battle *battle, int maker, int walker);

/* The damage to expect if the mark covers the unit, allowing for its chance to step aside. */
int omen_damage(const struct battle *battle, int maker, int unit);

/* Whether the maker has marked an attack that would hurt the unit if it stood in the way. */
bool mark_threatens(const struct battle *battle, int maker, int unit);
