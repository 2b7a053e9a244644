/* The folder that holds a server's data, and the lock that gives it to one process. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"
#include "common/base/problem.h"

struct data_folder {
    char *path;
    int descriptor;
    int lock; /* -1 while it is not held */
};

enum data_folder_use {
    DATA_FOLDER_VISIT, /* it must exist, and a server may be running in it */
    DATA_FOLDER_OWN,   /* it is created if need be, and locked until closed */
};

/* A NULL `path` means the user's default. The problem names the cause and the cure. On failure
 * there is nothing to close. */
MUST_USE bool data_folder_open(struct data_folder *folder, const char *path,
                               enum data_folder_use use, struct problem *problem);
void data_folder_close(struct data_folder *folder);

/* The path of a file in it. The caller frees it. */
MUST_USE char *data_folder_file(const struct data_folder *folder, const char *name);

/* A path to the admin socket that is short enough for a socket address, and good while the folder
 * is open. The caller frees it. */
MUST_USE char *data_folder_admin_socket(const struct data_folder *folder);
