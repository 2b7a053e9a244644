/* Whole files, and the folders where the programs keep them. A problem names the path.
 *
 * What root creates through these functions goes to the user whose file it replaces, or in whose
 * folder it lies. So a command run with sudo leaves nothing that this user cannot open. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/base/problem.h"

/* Appends the file to `contents`. Fails, leaving `contents` as it was, beyond `max_bytes`. */
MUST_USE bool file_read(const char *path, size_t max_bytes, struct buffer *contents,
                        struct problem *problem);

/* Replaces the file in one step, synced to disk. On failure the old file is untouched. */
MUST_USE bool file_replace(const char *path, const void *bytes, size_t length, mode_t mode,
                           struct problem *problem);

bool file_exists(const char *path);

/* Creates an empty file, for the owner alone, unless something has that name. A failure is left
 * for whoever opens the file to report. */
void file_touch(const char *path);

/* If this process is root's, gives a file that it has just created to the owner of `path`; or, if
 * that is missing or root's, to the owner of its folder. */
void file_match_owner(int descriptor, const char *path);

/* Creates the folder and its missing parents, for the owner alone. */
MUST_USE bool folder_create(const char *path, struct problem *problem);

enum user_folder {
    USER_FOLDER_DATA,   /* $XDG_DATA_HOME, or ~/.local/share */
    USER_FOLDER_CONFIG, /* $XDG_CONFIG_HOME, or ~/.config */
    USER_FOLDER_STATE,  /* $XDG_STATE_HOME, or ~/.local/state */
};

/*
 * The path of `name` in the user's "golemist" folder of that kind, or of the folder itself when
 * `name` is NULL. Creates nothing. The caller frees it. NULL when the user has no home.
 */
MUST_USE char *user_folder_path(enum user_folder kind, const char *name);
