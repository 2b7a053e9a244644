/* The exports that this computer keeps of its player's Golemists, so that progress is never
 * stranded on someone else's machine: exports/ARENA/NAME.json in the user's data folder. */
#pragma once

#include "common/json/json.h"

enum kept_kind {
    KEPT_LATEST,
    KEPT_REPLACED, /* as it was before an import, or before the arena lost progress */
};

/* Progress is never written over: each KEPT_REPLACED gets a file of its own, and a KEPT_LATEST with
 * fewer battles than the last sets that one aside first.
 *
 * An arena's id and an account's name are the server's words, and never trusted as paths. */
MUST_USE bool kept_save(const char *arena, const char *name, enum kept_kind kind,
                        const struct json *document, struct problem *problem);

struct kept_export {
    const char *arena;
    const char *place; /* the arena, for people */
    const char *name;
    enum kept_kind kind;
    int level;
    int battles;
    int gold;
    struct json *document;
};

enum {
    KEPT_LISTED_MAX = 12
};

struct kept_list {
    struct kept_export items[KEPT_LISTED_MAX];
    size_t count;
    struct json *arenas; /* which the items' text is borrowed from */
};

/* The readable exports that `wanted` accepts: those with the most battles, the most first. */
MUST_USE struct kept_list
kept_list(bool (*wanted)(const struct kept_export *kept, const void *context), const void *context);
void kept_list_free(struct kept_list *list);
