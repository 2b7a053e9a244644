/*
 * A snapshot holds all that a battle's records have built up to one `seq`, so that waking need
 * replay only the records after it.
 *
 * It is only a cache. Its checksum is keyed by the build of the program and by the definitions, so
 * one check turns away a snapshot that is damaged, from another build, or from other content. The
 * battle is then rebuilt from its first record.
 */
#pragma once

#include <stdint.h>

#include "common/base/buffer.h"
#include "common/codec/battle/state.h"

enum {
    SNAPSHOT_KEY_BYTES = 16
};

struct snapshot_key {
    const struct battle_definitions *definitions; /* borrowed */
    unsigned char bytes[SNAPSHOT_KEY_BYTES];
};

/* Takes a few milliseconds. */
struct snapshot_key snapshot_key_make(const struct battle_definitions *definitions);

/* Fills an empty buffer. `rolls` is the dice counter. False, and there is no snapshot, for a battle
 * that has definitions other than the key's or is too large. */
MUST_USE bool snapshot_write(const struct snapshot_key *key, int64_t battle_id,
                             const struct decoded_battle *decoded, uint64_t rolls,
                             struct buffer *snapshot);

/* Fills a zeroed `decoded`, which then borrows the key's definitions. False, changing nothing, for
 * any bytes but those that were written with that key and id. */
MUST_USE bool snapshot_read(const struct snapshot_key *key, int64_t battle_id,
                            const struct buffer *snapshot, struct decoded_battle *decoded,
                            uint64_t *rolls);
