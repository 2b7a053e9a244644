/* All that is stored of one battle, in either of its forms: a row for each record while it is
 * fought, and packed from soon after its end. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/buffer.h"
#include "server/store/packing.h"

struct store;
struct store_reader;

/* All zeroes is an empty one. */
struct stored_battle {
    const char *match;
    const char *settlement; /* "" until the end */
    const char *next_record;
    struct buffer texts; /* holds the three above: each text is followed by a zero byte */
};

/* Reads a battle as far as it has been checkpointed. In a finished one, deleted accounts have lost
 * their names. False if there is no such battle, it was pruned, or the reader has failed. Free it
 * in any case. */
bool stored_battle_read(struct store_reader *reader, int64_t id, struct stored_battle *battle);

/* Gives the records in order, and then NULL. */
const char *stored_battle_next_record(struct stored_battle *battle);

void stored_battle_free(struct stored_battle *battle);

/* A battle that a worker has packed, for the loop to write. */
struct packed_battle {
    int64_t id;
    struct buffer bytes;
    int64_t dictionary;
    struct buffer new_dictionary;  /* compressed; empty if the dictionary is stored already */
    struct buffer new_definitions; /* each followed by a zero byte */
    int64_t first_new_definition;  /* their ids count up from this */
};

/* Packs the first battle after the id `after` that waits for it, or returns false. Free the result
 * in any case. */
bool packed_battle_make(struct store_reader *reader, struct packer *packer, int64_t after,
                        struct packed_battle *packed);

/* Whether it brings a dictionary or definitions. No other battle may be packed until such a one
 * has been written, or the two would give out the same ids. */
bool packed_battle_adds_shared_rows(const struct packed_battle *packed);

/* Stores the packed form, and deletes the other and the snapshot. */
void packed_battle_write(struct store *store, const struct packed_battle *packed);

void packed_battle_free(struct packed_battle *packed);
