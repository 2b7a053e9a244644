/* A fight of a run that is stored step by step, as the server does it, and checked after a fault.
 */
#pragma once

#include <stdbool.h>

#include "server/store/journal.h"

enum {
    FIGHT_STEPS = 40,
    FIGHT_SNAPSHOT_EVERY = 3, /* steps */
};

struct stored_fight;

/* Plays all of the steps beforehand. */
struct stored_fight *stored_fight_create(void);
void stored_fight_free(struct stored_fight *fight);

/* Writes the record with that `seq`, the run's row, and now and then a snapshot. */
void stored_fight_write_step(const struct stored_fight *fight, struct journal *journal,
                             struct journal_chain *chain, int seq);

/* Fails the test unless the store has just so many steps: in the run's row, in the records, and in
 * the latest snapshot with its tail. The journal must have been opened, and that committed. */
void stored_fight_check(const struct stored_fight *fight, struct store_reader *reader, int steps);
