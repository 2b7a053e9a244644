/* The map of a fight in the dungeon, which takes after the place where it began. */
#pragma once

#include "common/rules/expedition/dungeon.h"

struct battlefield {
    struct battle_map map;
    struct tile starts[BATTLE_SIDES][BATTLE_MAX_SIDE_UNITS]; /* the front first, on plain ground */
};

/* A room with pillars, or a narrow passage, strewn with the area's features. All of its floor is
 * connected. */
void battlefield_generate(struct battlefield *field, const struct area *area, bool is_corridor,
                          struct dice dice);
