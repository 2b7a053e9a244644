/* Finding out that a database is lost or damaged, before more is built on it. */
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "server/store/reader.h"

/* Each of these completes a sentence that begins with the database's path, and returns false. */
bool damage_refuse(struct problem *problem);
bool damage_refuse_lost(struct problem *problem);

/* Refuses a file that is missing or empty beside its log, or shorter than it says it is. SQLite
 * would delete the log of the first kind, and read zeroes past the end of the second. Call it only
 * while this process has no connection to the file: closing a file drops all locks on it. */
MUST_USE bool damage_check_length(const char *path, struct problem *problem);

/* Reads the whole database. True if it is damaged; a failure of another kind is the reader's. */
bool damage_search(struct store_reader *reader);

/* A mark beside the database says that it has held an arena, so that a lost one is never taken for
 * a first start. */
void damage_mark_created(const char *path);
bool damage_was_created(const char *path);

/* Another mark has the next start search the database first, however long that takes. */
void damage_mark_suspect(const char *path, bool is_suspect);
bool damage_is_suspected(const char *path);

/* A thread that searches the database while the server runs: once a day, and first of all if
 * `is_due`. It sends `wake` if it finds damage. */
struct damage_watch;
struct log;
struct damage_watch *damage_watch_start(const char *path, bool is_due, const struct log *log,
                                        uv_async_t *wake);
bool damage_watch_has_found(const struct damage_watch *watch);

/* Cuts a search short, and frees the watch. */
void damage_watch_stop(struct damage_watch *watch);
