/* One SQLite connection and its prepared statements. One thread at a time may use it. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

#include "common/base/attributes.h"
#include "common/base/problem.h"
#include "server/store/sql.h"

struct connection {
    sqlite3 *database;
    struct prepared *prepared;
};

enum connection_mode {
    CONNECTION_READ_ONLY,
    CONNECTION_READ_WRITE, /* creates a missing file */
};

/* On failure there is nothing to close. */
MUST_USE bool connection_open(struct connection *connection, const char *path,
                              enum connection_mode mode, struct problem *problem);

/* Harmless on a zeroed connection. */
void connection_close(struct connection *connection);

/* Runs statements that take no values, without keeping them. */
MUST_USE bool connection_execute(struct connection *connection, const char *script,
                                 struct problem *problem);

/* The statement for a string literal, prepared on first use. NULL on failure. */
sqlite3_stmt *connection_statement(struct connection *connection, const char *sql);

/* Binds a value, by its place from 1, and returns SQLite's status. `keeping` is SQLITE_STATIC when
 * the bytes outlast the statement's run, and otherwise SQLITE_TRANSIENT. */
MUST_USE int connection_bind(sqlite3_stmt *statement, int place, const struct sql_value *value,
                             sqlite3_destructor_type keeping);

/* Describes the connection's latest failure, with the system's cause if there is one. */
void connection_describe_failure(const struct connection *connection, struct problem *problem);
