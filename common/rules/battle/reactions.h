/* How the ground answers the elements. */
#pragma once

#include "common/rules/battle/map.h"

/* What that element, which may be NULL, does to the terrain; or NULL. */
const struct reaction *terrain_reaction(const struct terrain *terrain,
                                        const struct element *element);

/* The floor that reacts to the element. */
struct tile_set map_reactive_tiles(const struct battle_map *map, const struct element *element);

/* The tiles that change when `struck`, which has that reaction, is hit from `from`. */
struct tile_set map_reaction_extent(const struct battle_map *map, const struct reaction *reaction,
                                    struct tile from, struct tile struck);
