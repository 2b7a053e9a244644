/* Finds the ids in content by its schemas, which mark them with "x-refers-to". Private to this
 * folder. It copes with values of the wrong shape. */
#pragma once

#include "common/content/draft.h"

/* A value within an entry. */
struct position {
    struct entry entry;
    const struct json *schema; /* of the entry */
    struct buffer place;       /* ".lessons[2].ability" */
    /* From the section, by way of the entry, down to the value. */
    const struct json *trail[JSON_MAX_DEPTH + 1];
    int depth;
};

/* Any of the calls may be NULL. None may change the content. */
struct content_visitor {
    void (*entry)(void *context, const struct position *position);
    void (*text)(void *context, const struct position *position, const char *text);
    /* `target` is a section, or "loot" for a ring, a consumable or level gear. */
    void (*reference)(void *context, const struct position *position, const char *target,
                      const char *id);
    void *context;
};

void draft_visit(const struct draft *draft, const struct content_visitor *visitor);
