/* How a board is put on the stage by the front ends that draw it in pixels, so that all of them
 * show the same looks and the same motion. */
#pragma once

#include "client/core/board.h"
#include "common/art/ground.h"

enum {
    BOSS_PERCENT = 165 /* of another unit's height */
};

/* Fills in a ground of all zeroes. */
void staging_ground(const struct art *art, const struct board *board, struct ground *ground);

struct look staging_look(const struct art *art, const struct board_unit *unit);

/* Its owner's colour, or its side's if it has none. */
struct colour staging_colour(const struct art *art, const struct board_unit *unit);

/* Where a unit is at one moment, and what is happening to it. */
struct pose {
    double x, y;   /* in tiles */
    double lift;   /* off the ground, in tiles */
    double squash; /* above 0 it is flattened by that share, and below 0 stretched */
    double flash;  /* 1 is white */
    double fade;   /* 1 is invisible */
};

/* `now_ms` may be later than the board's own. */
struct pose staging_pose(const struct board *board, int index, uint64_t now_ms);
