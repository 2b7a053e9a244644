/* A list that the server gives a page at a time, and may then keep up to date by push. */
#pragma once

#include "client/core/screen.h"

/* All zeroes is an empty listing that has not arrived yet. */
struct listing {
    const void *items; /* `count` structs of the shape that was given */
    int count;
    bool has_arrived;

    struct shape shape;
    const char *id;
    struct json *messages; /* that the items are decoded from, whenever they change */
    struct region memory;
    int64_t next; /* the `before` of the next page; 0 on the last */
    bool wants_more;
};

#define LISTING_EACH(tag, item, listing) FOR_EACH (tag, item, (listing)->items, (listing)->count)

/* The parameters that ask for the first page, or for the next. */
MUST_USE struct json *listing_request(struct listing *listing, bool more);

/* Takes the reply to that request, whose member `list` holds the page. Items are told apart by
 * their member `id`, which must be a literal. */
void listing_take_page(struct listing *listing, const struct json *result, const char *list,
                       const char *id, struct shape shape);

/* Replaces the items that have changed, puts new ones first, and drops those whose ids are gone. */
void listing_merge(struct listing *listing, const struct json *changed, const struct json *gone);

/* Gives one item the members of `change`, which has its id. */
void listing_amend(struct listing *listing, const struct json *change);

/* Adds a "More" row, if there is more. */
void listing_add_more_row(const struct listing *listing, struct view *view,
                          void (*action)(struct screen *, const struct choice *));

void listing_clear(struct listing *listing);
