/* A Golemist's exports on the player's side: files that they name, and the spare copies that the
 * platform keeps, so that progress is never stranded on someone else's machine. */
#pragma once

#include "client/link/logins.h"

/* The file's document, which the caller frees; or NULL if it is no export, or too large to send.
 * The rest is for the arena to judge, which may be of a later release than this client. */
MUST_USE struct json *export_read(const struct platform *platform, const char *name,
                                  struct problem *problem);

MUST_USE bool export_write(const struct link *link, const char *name, const struct json *document,
                           struct problem *problem);

/* Keeps a spare copy of the Golemist that is logged in, if the platform keeps any. */
MUST_USE bool export_keep(const struct link *link, enum kept_kind kind, const struct json *document,
                          struct problem *problem);

struct kept_export {
    const struct known_arena *arena;
    const char *name;
    enum kept_kind kind;
    int level, battles, gold;
    struct json *document;
};

enum {
    KEPT_LISTED_MAX = 12,
    EXPORT_PATH_MAX_BYTES = 1024,
};

struct kept_list {
    struct kept_export items[KEPT_LISTED_MAX];
    size_t count;
    struct logins logins;
};

/* The spare copies that `wanted` accepts: those with the most battles, the most first. */
MUST_USE struct kept_list
kept_list(const struct link *link,
          bool (*wanted)(const struct kept_export *kept, const void *context), const void *context);
void kept_list_free(struct kept_list *list);
