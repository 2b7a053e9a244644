/* The platform's hooks for files that the player names, and for the spare copies of exports, which
 * are exports/ARENA/NAME.json in the user's data folder. */
#pragma once

#include "client/platform/platform.h"

MUST_USE struct json *user_file_read(const char *name, size_t max_bytes, struct problem *problem);
MUST_USE bool user_file_write(const char *name, const char *text, struct problem *problem);
bool user_file_exists(const char *name);

MUST_USE bool user_files_keep_export(const char *arena, const char *name, enum kept_kind kind,
                                     const struct json *document, struct problem *problem);
void user_files_each_export(const char *arena,
                            void (*visitor)(void *context, enum kept_kind kind,
                                            struct json *document),
                            void *context);
