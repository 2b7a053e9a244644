/*
 * Keeps the WAL short without holding up a commit. Left to itself, SQLite copies the WAL into the
 * database inside whichever commit fills it, which then takes many times as long as the others.
 * Here a thread with a connection of its own does the copying and the sync while commits go on.
 * The writer then copies only what came meanwhile, after which the WAL starts over.
 *
 * All of these are for the writer's thread.
 */
#pragma once

#include "server/store/connection.h"

struct checkpointer;

/* Takes over `own`, and takes the automatic checkpoints from `writing`, which it borrows. A
 * checkpoint begins when the WAL has grown by `pages`. */
MUST_USE struct checkpointer *checkpointer_start(struct connection own, sqlite3 *writing,
                                                 int pages);

/* Call it after each commit. False if the database could not be synced. Only the WAL can then be
 * trusted, so nothing more may be written, and closing leaves the WAL for the next start. */
MUST_USE bool checkpointer_follow(struct checkpointer *checkpointer);

void checkpointer_stop(struct checkpointer *checkpointer);
