/* Which of the tiles that a unit can walk to are worth a look. */
#pragma once

#include "client/screens/battle/advice.h"

enum {
    WALKS_MAX = MAP_MAX_WIDTH * MAP_MAX_HEIGHT,
    WALKS_SUGGESTED_MAX = BATTLE_MAX_UNITS + 2,
};

/* Writes the tiles that the unit can walk to, those that are safe and near first. Returns how
 * many. */
int walks_by_ease(const struct battle *battle, int unit, struct tile tiles[WALKS_MAX]);

struct walk {
    struct tile tile;
    uint8_t towards; /* a unit, or BATTLE_NO_UNIT for the way to safety or the goal */
    bool is_to_goal;
};

/* Writes a tile towards each other unit, one towards the goal and one away from danger, the
 * likeliest first, and returns how many. */
int walks_suggest(const struct advice *advice, int unit, struct walk walks[WALKS_SUGGESTED_MAX]);

/* The steps from a tile to the nearest standing foe of `side`, whatever lies between. */
int distance_to_foe(const struct battle *battle, int side, struct tile tile);

/* Whether the walk to a tile crosses a hazard, or ends on one that a foe has marked. */
bool walk_is_risky(const struct battle *battle, int unit, struct tile tile);

/* Whether the unit is on a hazard, or on a tile that a foe has marked. */
bool stands_in_danger(const struct battle *battle, int unit);
