/* A sorted array. Moving its tail costs microseconds even with every player of a full server. */
#include "server/arena/lobby/listing.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

size_t listing_count_below(const struct listing *listing, int64_t id)
{
    size_t low = 0;
    size_t high = listing->count;
    while (low < high) {
        size_t middle = low + ((high - low) / 2);
        if (listing->entries[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct listing *listing, size_t place, int64_t id)
{
    return place < listing->count && listing->entries[place].id == id;
}

const void *listing_find(const struct listing *listing, int64_t id)
{
    size_t place = listing_count_below(listing, id);
    return is_at(listing, place, id) ? listing->entries[place].item : NULL;
}

void listing_add(struct listing *listing, int64_t id, const void *item)
{
    size_t place = listing_count_below(listing, id);
    if (is_at(listing, place, id))
        return;
    if (listing->count == listing->capacity) {
        listing->capacity = (listing->capacity * 2) + 1;
        listing->entries =
            memory_resize_array(listing->entries, listing->capacity, sizeof *listing->entries);
    }
    struct listing_entry *entry = &listing->entries[place];
    memmove(entry + 1, entry, (listing->count++ - place) * sizeof *entry);
    *entry = (struct listing_entry){id, item};
}

bool listing_remove(struct listing *listing, int64_t id)
{
    size_t place = listing_count_below(listing, id);
    if (!is_at(listing, place, id))
        return false;
    struct listing_entry *entry = &listing->entries[place];
    memmove(entry, entry + 1, (--listing->count - place) * sizeof *entry);
    return true;
}

void listing_free(struct listing *listing)
{
    free(listing->entries);
    *listing = (struct listing){0};
}
