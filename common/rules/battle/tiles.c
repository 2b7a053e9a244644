/* Builds the bitboard of a range, a row at a time. */
#include "common/rules/battle/tiles.h"

static struct tile_set diamond(struct tile centre, int radius)
{
    struct tile_set set = {{0}};
    int top = centre.y > radius ? centre.y - radius : 0;
    for (int y = top; y <= centre.y + radius && y < MAP_MAX_HEIGHT; y++) {
        int half_width = radius - abs(y - centre.y);
        int left = centre.x > half_width ? centre.x - half_width : 0;
        int end = centre.x + half_width < MAP_MAX_WIDTH ? centre.x + half_width + 1 : MAP_MAX_WIDTH;
        uint64_t row = (UINT64_C(1) << end) - (UINT64_C(1) << left);
        set.words[y * MAP_MAX_WIDTH / 64] |= row << (y * MAP_MAX_WIDTH % 64);
    }
    return set;
}

struct tile_set tile_set_ring(struct tile centre, int nearest, int farthest)
{
    if (!tile_in_bounds(centre))
        return (struct tile_set){{0}};
    return tile_set_minus(diamond(centre, farthest), diamond(centre, nearest - 1));
}
