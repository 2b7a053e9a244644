/* Where a unit can walk, and by which way. */
#pragma once

#include "common/rules/battle/event.h"

/* The free tiles that the unit could walk to with that much movement, which may be far more than
 * a turn's. Its own tile is not among them. */
struct tile_set battle_reach_within(const struct battle *battle, int unit, int movement);

/* The tiles that it may move to now, placement included. Empty unless it is open. */
struct tile_set battle_reach(const struct battle *battle, int unit);

struct route {
    struct path path;
    int cost;
    int hazard_damage;
};

/* The way that the unit would walk to a tile with that much movement: the cheapest that avoids
 * hazards, or else the cheapest. False if there is none. */
MUST_USE bool battle_route(const struct battle *battle, int unit, struct tile to, int movement,
                           struct route *route);

/* Of `candidates`, those from which the walk to any of `goals` is shortest, going round walls and
 * through units. Empty if there is no way. This is how to approach something far off. */
struct tile_set battle_nearest_to(const struct battle *battle, struct tile_set candidates,
                                  struct tile_set goals);
