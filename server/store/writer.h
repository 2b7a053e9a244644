/* The writer thread: commits all that is waiting in one transaction, and retries until it can. */
#pragma once

#include <stdint.h>
#include <uv.h>

#include "server/store/changes.h"
#include "server/store/checkpointer.h"

struct writer;

struct writer_progress {
    uint64_t committed_ticket;
    uint64_t committed_bytes;
    uint64_t commits;
    uint64_t commit_microseconds;
    enum commit_outcome outcome; /* of the latest attempt */
    struct problem failure;      /* why, if it failed */
};

/* Takes over the connection and its checkpointer. `wake` is sent after each attempt to commit. */
struct writer *writer_start(struct connection connection, struct checkpointer *checkpointer,
                            uv_async_t *wake);

/* Queues a copy of the changes, under a ticket higher than any before. */
void writer_submit(struct writer *writer, const struct buffer *changes, uint64_t ticket);

void writer_read_progress(struct writer *writer, struct writer_progress *progress);

/* Waits for one last attempt at what is queued, then closes the connection and frees the writer. */
void writer_stop(struct writer *writer);
