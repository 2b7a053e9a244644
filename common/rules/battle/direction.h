/* The four directions, as lines, pushes and dashes use them. */
#pragma once

#include "common/rules/battle/numbers.h"
#include "common/rules/battle/tiles.h"

struct direction {
    int x;
    int y;
};

/* One step along the longer axis, across on a tie. Zero if the tiles are the same. */
static inline struct direction direction_between(struct tile from, struct tile to)
{
    int across = to.x - from.x;
    int down = to.y - from.y;
    return abs(across) >= abs(down) ? (struct direction){sign(across), 0}
                                    : (struct direction){0, sign(down)};
}

/* The tile that lies `ahead` steps in that direction and `aside` steps at right angles to it. */
static inline struct tile direction_offset(struct tile from, struct direction direction, int ahead,
                                           int aside)
{
    return tile_at(from.x + direction.x * ahead + direction.y * aside,
                   from.y + direction.y * ahead + direction.x * aside);
}
