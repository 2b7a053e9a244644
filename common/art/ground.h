/* Drawing a whole map: a region's ground, each terrain blended into its neighbours, and whoever
 * stands still on it. */
#pragma once

#include "common/art/looks.h"

enum {
    GROUND_MAX_TILES = 48 * 16,
    GROUND_MAX_TERRAINS = 32,
    GROUND_MAX_STANDING = 24,
    GROUND_UNSEEN = 255,
};

struct standing {
    struct look look;
    int x, y;
    int percent; /* of a tile, that it is high */
};

/* Begin with all zeroes. */
struct ground {
    struct look region;
    int width, height;
    struct look terrains[GROUND_MAX_TERRAINS];
    uint8_t tiles[GROUND_MAX_TILES]; /* row by row, each an index of `terrains` or GROUND_UNSEEN */
    struct standing standing[GROUND_MAX_STANDING];
    int standing_count;
};

/* Puts a look on a tile, in front of those before it, if there is room. */
void ground_place(struct ground *ground, struct look look, int x, int y, int percent);

/* Differs whenever the picture would. */
uint32_t ground_hash(const struct ground *ground);

/* With tiles of so many pixels. The image lasts until the next drawing, as with art_draw. */
const struct image *ground_draw(struct art *art, const struct ground *ground, int tile_pixels);

/* One tile, with nobody on it. It depends only on its own terrain and on the eight around it. */
MUST_USE struct image ground_draw_tile(struct art *art, const struct ground *ground, int x, int y,
                                       int pixels);
