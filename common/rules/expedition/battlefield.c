/* Generates the map of a fight. */
#include "common/rules/expedition/battlefield.h"

#include <assert.h>

enum {
    WIDTH = 11,
    ROOM_HEIGHT = 7,
    CORRIDOR_HEIGHT = 5,
    HOME_COLUMNS = 3, /* at each end, kept clear for the starting tiles */
    PILLAR_PERCENT = 45,
    FEATURE_PERCENT = 18,
};

/* What blocks the way stands only where both coordinates are even, so it can wall nothing in. */
static const struct terrain *roll_terrain(const struct area *area, struct tile tile,
                                          bool is_corridor, struct dice dice)
{
    bool may_block = tile.x % 2 == 0 && tile.y % 2 == 0;
    if (is_corridor && (tile.y == 0 || tile.y == CORRIDOR_HEIGHT - 1))
        return area->wall;
    if (may_block && !is_corridor && dungeon_roll(dice, 100) < PILLAR_PERCENT)
        return area->wall;
    if (area->feature_count == 0 || dungeon_roll(dice, 100) >= FEATURE_PERCENT)
        return area->ground;
    const struct terrain *feature = area->features[dungeon_roll(dice, area->feature_count)];
    return feature->blocks_movement && !may_block ? area->ground : feature;
}

void battlefield_generate(struct battlefield *field, const struct area *area, bool is_corridor,
                          struct dice dice)
{
    /* Steps back from the front, and aside from the middle. */
    static const struct tile formation[BATTLE_MAX_SIDE_UNITS] = {{0, 0}, {1, -1}, {1, 1},  {0, -2},
                                                                 {0, 2}, {2, 0},  {2, -2}, {2, 2}};
    int height = is_corridor ? CORRIDOR_HEIGHT : ROOM_HEIGHT;
    bool is_made = map_init(&field->map, WIDTH, height, area->ground);
    for (int y = 0; y < height; y++) {
        for (int x = HOME_COLUMNS; x < WIDTH - HOME_COLUMNS; x++) {
            is_made &= map_set(&field->map, tile_at(x, y),
                               roll_terrain(area, tile_at(x, y), is_corridor, dice));
        }
    }
    assert(is_made); /* an area has fewer terrains than a map can hold */
    (void)is_made;
    for (int i = 0; i < BATTLE_MAX_SIDE_UNITS; i++) {
        int x = HOME_COLUMNS - 1 - formation[i].x;
        field->starts[0][i] = tile_at(x, height / 2 + formation[i].y);
        field->starts[1][i] = tile_at(WIDTH - 1 - x, height / 2 + formation[i].y);
    }
}
