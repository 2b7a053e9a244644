/* The rules' only source of chance. It is handed in, so they neither know nor keep any secret. */
#pragma once

#include <stdint.h>

/* What a roll is for. Fair dice ignore it; a forecast's dice are loaded by it. */
enum roll_kind {
    ROLL_INITIATIVE,
    ROLL_HIT,
    ROLL_CRITICAL,
    ROLL_VARIANCE,
    ROLL_STATUS,
    ROLL_FLEE
};

struct dice {
    /* Returns a number from 0 to `sides` - 1. A chance succeeds on a roll under it. */
    int (*roll)(void *context, enum roll_kind kind, int sides);
    void *context;
};

/* Fair dice for tests and simulation. They advance `*seed`, which must outlive them. */
struct dice dice_seeded(uint64_t *seed);

/* Dice for looking ahead, with the likeliest outcome: no variance, and whatever has a chance of
 * at least a half happens. */
struct dice dice_typical(void);
