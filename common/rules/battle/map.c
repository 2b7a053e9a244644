/* Keeps a map's cells and bitboards in step, and traces lines of sight. */
#include "common/rules/battle/map.h"

#include <string.h>

#include "common/rules/battle/numbers.h"

/* Where the terrain is in the palette, or would go. */
static int palette_index(const struct battle_map *map, const struct terrain *terrain)
{
    int index = 0;
    while (index < map->terrain_count && map->terrains[index] != terrain)
        index++;
    return index;
}

static void set_membership(struct tile_set *set, struct tile tile, bool member)
{
    if (member)
        tile_set_add(set, tile);
    else
        tile_set_remove(set, tile);
}

bool map_init(struct battle_map *map, int width, int height, const struct terrain *ground)
{
    if (width < 1 || width > MAP_MAX_WIDTH || height < 1 || height > MAP_MAX_HEIGHT)
        return false;
    memset(map, 0, sizeof *map);
    map->width = (uint8_t)width;
    map->height = (uint8_t)height;
    for (int cell = 0; cell < width * height; cell++)
        if (!map_set(map, tile_at(cell % width, cell / width), ground))
            return false;
    return true;
}

bool map_can_set(const struct battle_map *map, struct tile tile, const struct terrain *terrain)
{
    return terrain && map_contains(map, tile) && palette_index(map, terrain) < MAP_MAX_TERRAINS;
}

bool map_set(struct battle_map *map, struct tile tile, const struct terrain *terrain)
{
    if (!map_can_set(map, tile, terrain))
        return false;
    int index = palette_index(map, terrain);
    if (index == map->terrain_count)
        map->terrains[map->terrain_count++] = terrain;
    tile_set_remove(&map->spread[map->cells[tile.y][tile.x]], tile);
    tile_set_add(&map->spread[index], tile);
    map->cells[tile.y][tile.x] = (uint8_t)index;
    set_membership(&map->floor, tile, !terrain->blocks_movement);
    set_membership(&map->opaque, tile, terrain->blocks_sight);
    set_membership(&map->rough, tile, terrain->rough);
    set_membership(&map->hazards, tile, terrain_is_hazard(terrain));
    return true;
}

bool map_has_sight(const struct battle_map *map, struct tile from, struct tile to)
{
    int steps = greater(abs(to.x - from.x), abs(to.y - from.y));
    /* The line between the centres is sampled once for each row or column that it crosses. Where
     * it runs exactly between two tiles, either may let it through, which makes it symmetric. */
    for (int step = 1; step < steps; step++) {
        int twice_x = 2 * (from.x * (steps - step) + to.x * step) + steps;
        int twice_y = 2 * (from.y * (steps - step) + to.y * step) + steps;
        struct tile rounded_up = tile_at(twice_x / (2 * steps), twice_y / (2 * steps));
        struct tile rounded_down =
            tile_at((twice_x - 1) / (2 * steps), (twice_y - 1) / (2 * steps));
        if (tile_set_has(map->opaque, rounded_up) && tile_set_has(map->opaque, rounded_down))
            return false;
    }
    return true;
}
