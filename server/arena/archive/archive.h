/*
 * Looks after finished battles: packs them, and prunes ordinary replays down to their budget.
 *
 * It works in short rounds, one at a time: a worker reads and packs, and then the loop queues the
 * writes. What is left to do is in the database, so a crash or an upgrade needs no other path.
 */
#pragma once

#include "server/arena/battles/battles.h"

struct archive;

MUST_USE struct archive *archive_open(struct battles *battles);

/* No read may still be under way. */
void archive_close(struct archive *archive);

/* Has it look for work: at the start, and when a replay has lost a star. */
void archive_tidy(struct archive *archive);
