/*
 * A battle and its setup as one run of bytes: the structs just as they lie in memory, with a number
 * in place of each pointer. That is a hundred times quicker than JSON, but it means something only
 * to the same build with the same definitions. snapshot.h makes sure of those.
 */
#pragma once

#include <stdalign.h>
#include <stddef.h>

#include "common/codec/battle/state.h"

enum {
    IMAGE_MAX_BYTES = 64 * 1024 /* the game's largest battles take a quarter of it */
};

struct image {
    size_t size;
    alignas(max_align_t) char bytes[IMAGE_MAX_BYTES];
};

/* False if the battle is too large, or refers to what is not among its setup's definitions. */
MUST_USE bool image_write(const struct battle *battle, struct image *image);

/* Fills a zeroed `decoded`, which then borrows `definitions`. Failure leaves it zeroed. */
MUST_USE bool image_read(const struct image *image, const struct battle_definitions *definitions,
                         struct decoded_battle *decoded);
