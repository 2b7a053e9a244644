/*
 * The one journal that all live battles append to.
 *
 * Appending to a shared table is several times cheaper than writing under each battle's key, but
 * cannot be searched. So a battle's rows are chained, and a checkpoint copies the chain to the
 * battle's own records. Rows below the watermark, the oldest that some battle has not yet
 * checkpointed, are cut off; a battle that holds the watermark back too far is checkpointed.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

enum {
    JOURNAL_SPAN_ROWS = 50000, /* the most that the watermark may lag */
    JOURNAL_CUT_ROWS =
        10, /* between two cuts: few, so that no commit is much longer than the rest */
};

/* A battle's rows since its last checkpoint. Set `battle` and zero the rest. Checkpoint a chain
 * before freeing it, unless the journal is not used again. */
struct journal_chain {
    int64_t battle;
    int64_t first_row, last_row; /* 0 while there are none */
    struct journal_chain *prev, *next;
};

struct journal {
    struct store *store;
    int64_t last_row;
    struct journal_chain *chains; /* those that have rows, oldest first row first */
};

/* Checkpoints whatever the last run left behind, however it ended, and starts an empty journal. */
void journal_open(struct journal *journal, struct store *store);

/* Stores a battle's first record, `seq` 0. It is large, and a new battle's key lies at the end of
 * its table anyway, so it goes straight there instead of being written twice. */
void journal_begin(struct journal *journal, int64_t battle, const char *record);

/* Adds a player to the setup in that first record, and drops the snapshot that lacks them. */
void journal_add_player(struct journal *journal, int64_t battle, const char *name, int side);

void journal_append(struct journal *journal, struct journal_chain *chain, int64_t seq,
                    const char *record);

/* After this, a read sees all of the battle's records. */
void journal_checkpoint(struct journal *journal, struct journal_chain *chain);

/* Calls `visit` for each checkpointed record of a battle from `first_seq` on, until it returns
 * false. A packed battle has none here, so read whole battles through stored_battle.h. */
void journal_each_record(struct store_reader *reader, int64_t battle, int64_t first_seq,
                         bool (*visit)(void *context, const char *record), void *context);
