/* The map of a fight, put together from the content's pieces. */
#pragma once

#include "common/rules/expedition/dungeon.h"

enum {
    BATTLEFIELD_MAX_THINGS = 4
};

struct battlefield {
    struct battle_map map; /* all of its floor can be walked to */
    struct tile starts[BATTLE_SIDES][BATTLE_MAX_SIDE_UNITS];
    struct tile_set prize;    /* the tiles to hold, of which there is at least one */
    struct tile_set far_side; /* the tiles to reach */
    struct tile ward;         /* free, and behind the party */
    int thing_count;
    struct tile things[BATTLEFIELD_MAX_THINGS]; /* for the area's kind of thing */
};

void battlefield_generate(struct battlefield *field, const struct dungeon *dungeon,
                          const struct area *area, struct dice dice);
