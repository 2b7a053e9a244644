/* The seven kinds of definition, seen alike. Private to this folder. */
#pragma once

#include "common/codec/battle/definitions.h"

enum definition_kind {
    DEFINITION_ELEMENT,
    DEFINITION_STATUS,
    DEFINITION_TERRAIN,
    DEFINITION_ABILITY,
    DEFINITION_ITEM,
    DEFINITION_TECH,
    DEFINITION_SHEET,
    DEFINITION_KIND_COUNT
};

/* "status", and the key of its array, "statuses". */
const char *definition_noun(enum definition_kind kind);
const char *definition_plural(enum definition_kind kind);

/* Every kind of definition begins with its id. */
static inline const char *definition_id(const void *definition)
{
    return *(const char *const *)definition;
}

/* The definitions of one kind. */
struct catalogue_shelf {
    const void *first;
    size_t size; /* of each */
    int count;
};

struct catalogue_shelf catalogue_shelf(const struct battle_definitions *all,
                                       enum definition_kind kind);

/* Makes `count` zeroed definitions in the region the catalogue's shelf of that kind. */
void *catalogue_allocate(struct battle_definitions *all, enum definition_kind kind, int count,
                         struct region *region);

static inline const void *shelf_at(struct catalogue_shelf shelf, int index)
{
    return (const char *)shelf.first + (size_t)index * shelf.size;
}

/* The definition with that id, or NULL. */
const void *shelf_find(struct catalogue_shelf shelf, const char *id);

/* The definitions that something refers to, in the order first met. Zeroed, it is empty. */
struct usage {
    struct used_definition {
        enum definition_kind kind;
        const void *definition;
    } * used;
    size_t count;
    size_t capacity;
};

bool usage_has(const struct usage *usage, enum definition_kind kind, const void *definition);
void usage_note(struct usage *usage, enum definition_kind kind, const void *definition);
void usage_free(struct usage *usage);

/* A catalogue of what is in `usage`, of all that those refer to in turn, and of the techs in `all`
 * that their abilities make possible. */
MUST_USE struct json *definitions_encode_used(const struct battle_definitions *all,
                                              struct usage *usage);
