/* Change sets: statements and their values packed into a buffer, so that queueing a write is one
 * copy and handing a thousand to another thread is one pointer. Two of them join by appending. */
#pragma once

#include "common/base/buffer.h"
#include "server/store/connection.h"

enum commit_outcome {
    COMMIT_DONE,
    COMMIT_TRY_AGAIN, /* locked, full or failing storage */
    COMMIT_IMPOSSIBLE,
};

void changes_add(struct buffer *changes, const char *sql, const struct sql_value *values);

/* Runs the changes in one transaction. On failure none of them has happened. */
MUST_USE enum commit_outcome changes_commit(const struct buffer *changes,
                                            struct connection *connection, struct problem *problem);
