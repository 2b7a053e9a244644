/* Finds the ground that reacts, and how far a reaction runs. */
#include "common/rules/battle/reactions.h"

#include "common/rules/battle/direction.h"

const struct reaction *terrain_reaction(const struct terrain *terrain,
                                        const struct element *element)
{
    for (int i = 0; i < terrain->reaction_count; i++)
        if (terrain->reactions[i].element == element)
            return &terrain->reactions[i];
    return NULL;
}

struct tile_set map_reactive_tiles(const struct battle_map *map, const struct element *element)
{
    struct tile_set tiles = {{0}};
    for (int i = 0; element && i < map->terrain_count; i++)
        if (terrain_reaction(map->terrains[i], element))
            tiles = tile_set_or(tiles, map->spread[i]);
    return tile_set_and(tiles, map->floor);
}

struct tile_set map_reaction_extent(const struct battle_map *map, const struct reaction *reaction,
                                    struct tile from, struct tile struck)
{
    struct tile_set extent = tile_set_of(struck);
    struct tile_set same = map->spread[map->cells[struck.y][struck.x]];
    for (int count = 0; reaction->runs == RUNS_THROUGH_PATCH && count != tile_set_count(extent);) {
        count = tile_set_count(extent);
        extent = tile_set_and(tile_set_grow(extent), same);
    }
    for (int step = 1; reaction->runs == RUNS_ONWARD && step <= REACTION_ONWARD_TILES; step++) {
        struct tile next = direction_offset(struck, direction_between(from, struck), step, 0);
        if (!tile_set_has(map->floor, next))
            break;
        tile_set_add(&extent, next);
    }
    return extent;
}
