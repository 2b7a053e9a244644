/* A read-only connection that remembers its first failure, so that queries need no checks. */
#pragma once

#include "server/store/connection.h"

struct store_reader {
    struct connection connection;
    struct sql_rows *open_rows; /* queries that have not been finished */
    bool has_failed;
    int status; /* SQLite's, of that failure */
    struct problem failure;
};

/* Starts a snapshot, and forgets any earlier failure. */
void reader_begin(struct store_reader *reader);

/* Ends the snapshot, and any query that was left open, which would keep the log from being cut. */
void reader_end(struct store_reader *reader);
