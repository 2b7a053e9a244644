/* A read-only worker: runs reads off the loop, in order, each after the commit it waits for. */
#pragma once

#include <uv.h>

#include "server/store/reader.h"
#include "server/store/store.h"

/* Set the loop, the log and the reader's connection; the rest starts as zero. */
struct reads {
    uv_loop_t *loop;
    const struct log *log;
    struct store_reader reader;
    struct read *waiting;
    struct read *running; /* the worker's, until it is done */
    uv_work_t request;
    uint64_t committed_ticket;
    bool is_cancelled;
};

void reads_add(struct reads *reads, uint64_t ticket, store_work_fn *work, store_done_fn *done,
               void *context);

/* Lets the reads that waited for this ticket, or an earlier one, begin. */
void reads_release(struct reads *reads, uint64_t committed_ticket);

bool reads_are_left(const struct reads *reads);

/* See store_cancel_reads. */
void reads_cancel(struct reads *reads);
