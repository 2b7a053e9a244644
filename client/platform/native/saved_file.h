/* A small versioned JSON file that several running clients share. */
#pragma once

#include "common/json/json.h"

#define SAVED_LOGINS_NAME "logins.json"
#define SAVED_PREFERENCES_NAME "preferences.json"

/* The file's object, or an empty one if there is no file. NULL when the file is damaged or from a
 * newer release. The caller frees it. */
MUST_USE struct json *saved_file_read(const char *path, struct problem *problem);

/* Reads the file, lets `edit` change it, and writes it back for the owner alone, all under a lock.
 * A file that cannot be read is left untouched. */
MUST_USE bool saved_file_change(const char *path, void (*edit)(struct json *root, const void *with),
                                const void *with, struct problem *problem);
