/* An exported Golemist as a file on this computer. */
#pragma once

#include "common/json/json.h"

enum {
    EXPORT_PATH_MAX_BYTES = 1024
};

/* The file's document, which the caller frees; or NULL if it is no export, or too large to send.
 * The rest is for the arena to judge, which may be of a later release than this client. */
MUST_USE struct json *export_file_read(const char *path, struct problem *problem);

/* Writes the document, indented, in one step. A file that says the same is left alone. */
MUST_USE bool export_file_write(const char *path, const struct json *document,
                                struct problem *problem);

/* The caller frees the text that these return. */

/* Any text as one harmless part of a path. Different texts stay different. */
MUST_USE char *export_file_escape(const char *text);

/* "~/NAME.golemist.json". */
MUST_USE char *export_file_suggest_path(const char *name);

/* A path as typed in a field: trimmed, with a leading "~/" made the home folder. */
MUST_USE char *export_file_expand_path(const char *typed);
