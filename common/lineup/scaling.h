/* How strong an enemy is: at a level, on a difficulty, and against a number of golems. */
#pragma once

#include "common/lineup/lineup.h"

enum {
    STANDARD_GOLEMS = 3 /* the party for which a fight's enemies are made */
};

/* A kind of enemy at another level than its own, with its worth in XP and gold to match. */
struct unit_sheet enemy_at_level(const struct tuning *tuning, const struct unit_sheet *kind,
                                 int level);

/* Writes the foes, things and wards of a fight against `golems` golems, and returns how many. The
 * foes' HP and worth together are in proportion to the golems. */
int enemies_for_outing(const struct tuning *tuning, const struct outing *outing, int golems,
                       struct setup_unit units[FIGHT_MAX_UNITS]);
