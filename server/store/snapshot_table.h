/* The latest snapshot of each battle, as the bytes that server/arena/snapshots makes of it. */
#pragma once

#include <stdint.h>

#include "common/base/buffer.h"

struct store;
struct store_reader;

/* Replaces the battle's snapshot with one that covers its records up to `seq`. */
void snapshot_table_save(struct store *store, int64_t battle, int64_t seq,
                         const struct buffer *snapshot);
void snapshot_table_delete(struct store *store, int64_t battle);

/* Fills an empty buffer, or leaves it empty if the battle has no snapshot. */
void snapshot_table_read(struct store_reader *reader, int64_t battle, struct buffer *snapshot);
