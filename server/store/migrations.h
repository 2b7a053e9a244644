/* The database's version: judging a file, and bringing it up to date with schema/sql. */
#pragma once

#include "server/store/connection.h"

struct log;

/* Gives the version of an existing file, which is 0 for an empty database, without changing it.
 * Fails for one that is another program's, newer than this release, or damaged. */
MUST_USE bool migrations_inspect(const char *path, int64_t *version, struct problem *problem);

/* Opens the database for durable writing: creates it, or inspects it and then migrates it after a
 * backup. All the migrations are one transaction. `is_search_due` tells that the file was too large
 * to search for damage now. On failure there is nothing to close. */
MUST_USE bool migrations_open_database(struct connection *connection, const char *path,
                                       const struct log *log, bool *is_search_due,
                                       struct problem *problem);
