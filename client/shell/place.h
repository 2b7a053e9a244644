/* Directories as places in the dungeon. Only their names are looked up: none is opened or listed.
 */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/problem.h"

enum {
    PLACE_MAX_DEPTH = 99,
    PLACE_KEY_BYTES = 32,
    PLACE_HASH_SIZE = 32 + 1,
};

struct place {
    char path[PATH_MAX]; /* absolute, with no symbolic link, dot or closing slash; any bytes */
    int below;           /* levels descended under that directory */
};

/* The directory that `path` names, seen from `base`; with a NULL base, from the working one. */
MUST_USE bool place_find(const char *path, const struct place *base, struct place *place,
                         struct problem *problem);

bool place_equal(const struct place *one, const struct place *other);

/* The steps between it and home, up and then down, but at most PLACE_MAX_DEPTH. */
int place_depth(const struct place *place, const struct place *home);

/* Moves one step towards another place. False if it is there already. */
bool place_step_towards(struct place *place, const struct place *goal);

/* All that a server learns of it: without the key, which stays here, it tells nothing. */
void place_hash(const struct place *place, const uint8_t key[PLACE_KEY_BYTES],
                char hash[PLACE_HASH_SIZE]);

/* For people, and safe for a terminal: "~/src, 2 levels down". The caller frees it. */
MUST_USE char *place_describe(const struct place *place, const struct place *home);
