/* A list kept in order of id, so that any page of it is found at once. Zeroed, it is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct listing_entry {
    int64_t id;
    const void *item;
};

struct listing {
    struct listing_entry *entries; /* by rising id */
    size_t count;
    size_t capacity;
};

/* How many entries have an id below this one; which is also where it is, or would go. */
size_t listing_count_below(const struct listing *listing, int64_t id);

/* The item with this id, or NULL. */
const void *listing_find(const struct listing *listing, int64_t id);

/* Adds the item, unless its id is listed already. */
void listing_add(struct listing *listing, int64_t id, const void *item);

/* False if the id was not listed. */
bool listing_remove(struct listing *listing, int64_t id);

void listing_free(struct listing *listing);
