/* A mod's folder, and one change to it. The folder is read anew for every request. */
#pragma once

#include "common/content/content.h"

struct mod {
    const char *folder; /* with no link in its path */
    const struct schemas *schemas;
};

enum {
    MOD_REVISION_SIZE = 32 + 1
};

/* Names what `files`, a result of content_read_mod, holds: any other content has another name. */
void mod_revision(const struct json *files, char revision[MOD_REVISION_SIZE]);

/* One file as a change leaves it. */
struct mod_file {
    char *name; /* below the folder */
    struct json *document;
};

/*
 * Works out which of `files` an `editor_change` touches, and what that then holds. Writes nothing.
 * Free the file whether or not this succeeds.
 */
MUST_USE bool mod_change(const struct mod *mod, const struct json *files, const struct json *change,
                         struct mod_file *changed, struct problem *problem);

/* Replaces the file in one step. Refuses one that a link would put outside the folder. */
MUST_USE bool mod_write(const struct mod *mod, const struct mod_file *changed,
                        struct problem *problem);

void mod_file_free(struct mod_file *changed);
