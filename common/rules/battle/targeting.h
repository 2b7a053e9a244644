/* Where an ability can be aimed, and whom it would catch. `from` is where the user stands, or
 * would stand after a move, so that a plan can be weighed without playing it. */
#pragma once

#include "common/rules/battle/refusal.h"
#include "common/rules/battle/state.h"

/* The floor in range and in sight, whoever is on it. */
struct tile_set battle_range(const struct battle *battle, struct tile from,
                             const struct ability *ability);

/* The tiles that it may be aimed at, taunts included. Costs and turns are not considered. */
struct tile_set battle_targets(const struct battle *battle, int unit, struct tile from,
                               const struct ability *ability);

/* Why `target` is not among those, if it is not. */
MUST_USE enum battle_refusal battle_check_target(const struct battle *battle, int unit,
                                                 struct tile from, const struct ability *ability,
                                                 struct tile target);

/* Those of `candidates` from which `target` is in range and in sight. */
struct tile_set battle_vantage(const struct battle *battle, const struct ability *ability,
                               struct tile target, struct tile_set candidates);

/* The floor that it covers. */
struct tile_set battle_area(const struct battle *battle, struct tile from,
                            const struct ability *ability, struct tile target);

/* Writes the ids of the standing units that it would affect, and returns how many. */
int battle_caught(const struct battle *battle, int unit, struct tile from,
                  const struct ability *ability, struct tile target,
                  uint8_t caught[BATTLE_MAX_UNITS]);

/* The same, for an area that is already known. */
int battle_caught_in(const struct battle *battle, int unit, struct tile from,
                     const struct ability *ability, struct tile_set area,
                     uint8_t caught[BATTLE_MAX_UNITS]);

/* The tiles that the unit could damage without warning in a whole turn, with a move and what it
 * can pay for. */
struct tile_set battle_threat(const struct battle *battle, int unit);

/* The tiles on which that side's marked attacks will land. */
struct tile_set battle_marked_tiles(const struct battle *battle, int side);

/* The same for one unit's mark, if it has any; and a bit for each unit that it would catch now. */
struct tile_set battle_mark_area(const struct battle *battle, int unit);
uint32_t battle_mark_victims(const struct battle *battle, int unit);
