/* The things on a floor. */
#include "common/rules/expedition/floor.h"

#include <stddef.h>
#include <stdio.h>

const char *const thing_kind_words[] = {"stairs",   "way_home", "chest", "tombstone", "curio",
                                        "enemy",    "lair",     "elite", "rest",      "shrine",
                                        "merchant", "event",    NULL};

struct thing *floor_add_thing(struct floor *floor, enum thing_kind kind, struct spot at,
                              const char *id)
{
    if (floor->thing_count == FLOOR_MAX_THINGS)
        return NULL;
    struct thing *thing = &floor->things[floor->thing_count++];
    *thing = (struct thing){.kind = kind, .at = at};
    snprintf(thing->id, sizeof thing->id, "%s", id);
    return thing;
}

void floor_remove_thing(struct floor *floor, const struct thing *thing)
{
    floor->thing_count--;
    for (ptrdiff_t i = thing - floor->things; i < floor->thing_count; i++)
        floor->things[i] = floor->things[i + 1];
}

struct thing *floor_thing_at(const struct floor *floor, struct spot spot)
{
    for (int i = floor->thing_count - 1; i >= 0; i--)
        if (spot_equal(floor->things[i].at, spot))
            return (struct thing *)&floor->things[i];
    return NULL;
}

struct thing *floor_find_thing(const struct floor *floor, enum thing_kind kind)
{
    for (int i = 0; i < floor->thing_count; i++)
        if (floor->things[i].kind == kind)
            return (struct thing *)&floor->things[i];
    return NULL;
}

bool floor_is_guard(const struct floor *floor, const struct thing *thing)
{
    const struct thing *stairs = floor_find_thing(floor, THING_STAIRS);
    return thing->kind == THING_LAIR && stairs != NULL && spot_equal(thing->at, stairs->at);
}
