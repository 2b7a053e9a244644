/* Copies of the whole database. These block, so they are for start-up and for the tools. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"
#include "common/base/problem.h"

/* The database's path in a data folder. The caller frees it. */
MUST_USE char *database_path(const char *directory);

/* Writes a consistent copy, which stands alone and only its owner can read, while a server may be
 * writing the original. The copy appears whole or not at all, and replaces what was there.
 * Unless `owner_path` is NULL, root gives the copy to the owner of that path. */
MUST_USE bool database_copy(const char *path, const char *copy_path, const char *owner_path,
                            struct problem *problem);

/* The same, but it refuses a lost or damaged database, so that no good backup is replaced by it. */
MUST_USE bool database_back_up(const char *path, const char *copy_path, struct problem *problem);

/* Checks a backup, and puts a copy of it in the place of the database, which no program may have
 * open. Any database that was there is moved to `*kept_path`, which the caller frees; it is NULL
 * if there was none. */
MUST_USE bool database_restore(const char *backup_path, const char *path, char **kept_path,
                               struct problem *problem);
