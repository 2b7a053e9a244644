/* Rough guesses at what shoves, blasts and reactions would win, in points for `side`. They only
 * choose what is worth playing with the real rules. */
#pragma once

#include "common/ai/appraisal.h"

/* What a unit's mark costs `side` as it lies now: the gain if it were gone. */
int guess_mark(const struct appraisal *appraisal, int side, int maker);

/* For the last act of a unit that falls on `at`. */
int guess_last_act(const struct appraisal *appraisal, int side, int unit, struct tile at);

/* For pushing a unit away from `anchor`, or pulling it there. */
int guess_shove(const struct appraisal *appraisal, int side, int unit, const struct effect *shove,
                struct tile anchor);

enum {
    PATCHES_MAX = 12
};

/* Ground that would react as one, and what that would win. */
struct patch {
    struct tile_set tiles;
    int points;
};

/* Lists the patches on which the element, which may be NULL, would make a difference. */
int guess_patches(const struct appraisal *appraisal, int side, const struct element *element,
                  struct patch patches[PATCHES_MAX]);
