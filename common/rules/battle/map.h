/* The field: which terrain lies where, and what can be seen from where. */
#pragma once

#include "common/base/attributes.h"
#include "common/rules/battle/definitions.h"
#include "common/rules/battle/tiles.h"

/* A flat value. Build it with `map_init` and `map_set`, which keep the sets true. */
struct battle_map {
    uint8_t width;
    uint8_t height;
    uint8_t terrain_count;
    uint8_t cells[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* indices into `terrains` */
    const struct terrain *terrains[MAP_MAX_TERRAINS];
    struct tile_set spread[MAP_MAX_TERRAINS]; /* where each of those lies */
    struct tile_set floor;                    /* can be stood on */
    struct tile_set opaque;
    struct tile_set rough;
    struct tile_set hazards;
};

/* Fills a map with one terrain. Fails on a size outside the limits. */
MUST_USE bool map_init(struct battle_map *map, int width, int height, const struct terrain *ground);

/* Whether `map_set` would succeed: the tile is on the map, and there is room for the terrain. */
bool map_can_set(const struct battle_map *map, struct tile tile, const struct terrain *terrain);

/* Changes one tile. Failure changes nothing. */
MUST_USE bool map_set(struct battle_map *map, struct tile tile, const struct terrain *terrain);

static inline bool map_contains(const struct battle_map *map, struct tile tile)
{
    return tile.x >= 0 && tile.x < map->width && tile.y >= 0 && tile.y < map->height;
}

/* The tile must be on the map. */
static inline const struct terrain *map_terrain(const struct battle_map *map, struct tile tile)
{
    return map->terrains[map->cells[tile.y][tile.x]];
}

/* Whether the tile, which may be off the map, is a chasm. */
static inline bool map_swallows(const struct battle_map *map, struct tile tile)
{
    return map_contains(map, tile) && map_terrain(map, tile)->swallows &&
           map_terrain(map, tile)->blocks_movement;
}

/* Whether no wall lies between two tiles. It is the same both ways, and units never block it. */
bool map_has_sight(const struct battle_map *map, struct tile from, struct tile to);
