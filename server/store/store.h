/* The database, as the loop sees it: writes that never wait, and reads that answer later.
 *
 * Writes gather in an open change set, which goes to the writer thread between turns of the loop.
 * So all that one callback writes commits whole or not at all, in order, and one transaction
 * serves everyone who was waiting. Each change set has a ticket, and sessions hold their output
 * until the ticket that it may depend on has committed.
 *
 * The functions that write and read each family of tables are beside this file, built on sql.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"

struct log;
struct problem;
struct store;
struct store_reader;
struct uv_loop_s;

struct store_options {
    const char *directory;
    size_t queue_limit_bytes; /* uncommitted writes beyond this make store_is_full true */
    int checkpoint_pages;     /* the growth of the WAL between checkpoints; 0 for the usual */
    const struct log *log;
};

enum store_event {
    STORE_STALLED, /* a commit is failing or slow; it is retried until it succeeds */
    STORE_RESUMED,
    STORE_BROKEN, /* the database is damaged or a commit can never succeed: the server must stop */
};

struct store_statistics {
    uint64_t commits;
    uint64_t commit_microseconds; /* the sum over all commits */
    uint64_t stalls;
    size_t queued_bytes;
};

/* Opens or creates the database, and migrates it after a backup. A newer, lost or damaged
 * database is refused and left untouched; a large one is searched for damage while it is in use.
 * Returns NULL on failure. */
MUST_USE struct store *store_open(struct uv_loop_s *loop, const struct store_options *options,
                                  struct problem *problem);

/* For stopping: reads that have not begun, and any later ones, finish as failed. */
void store_cancel_reads(struct store *store);
bool store_has_reads(const struct store *store);

/* Tries once to commit what is queued, and closes the database. No read may be left. The memory is
 * freed on the loop's next turn. */
void store_close(struct store *store);

/* Sets the one function that hears of events, on the loop. */
void store_observe(struct store *store, void (*on_event)(void *context, enum store_event event),
                   void *context);

/* The ticket that covers everything written so far, and the last one that is on disk. */
uint64_t store_latest_ticket(const struct store *store);
uint64_t store_committed_ticket(const struct store *store);

bool store_is_stalled(const struct store *store);

/* Whether new changes should be refused. Writes are accepted even so: a change that has been made
 * in memory must reach the disk. */
bool store_is_full(const struct store *store);

/* Whether new work should wait: the disk is sound, but has much still to do. */
bool store_is_behind(const struct store *store);

struct store_statistics store_statistics(const struct store *store);

/* Runs on a read-only worker, in one snapshot. It may touch only `context` and immutable data. */
typedef void store_work_fn(struct store_reader *reader, void *context);

/* Runs on the loop. `ok` is false if a query failed, which has been logged, or the server is
 * stopping. */
typedef void store_done_fn(void *context, bool ok);

/* Runs `work` once everything written so far has committed, and then `done`: always, exactly once,
 * and never from within this call. Reads finish in the order they were asked for. */
void store_read(struct store *store, store_work_fn *work, store_done_fn *done, void *context);

/* The same for work that takes milliseconds. It has a worker and an order of its own, so that
 * thousands of battles that wake after a restart keep nobody from logging in. */
void store_read_long(struct store *store, store_work_fn *work, store_done_fn *done, void *context);

/* A reader for the loop's own thread, which sees what has committed. It blocks, so it is for
 * start-up only. Check store_reader_ok after using it. */
struct store_reader *store_startup_reader(struct store *store);

/* False, with the cause, if a query on this reader has failed. */
MUST_USE bool store_reader_ok(const struct store_reader *reader, struct problem *problem);
