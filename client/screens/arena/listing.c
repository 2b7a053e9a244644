/* A list that the server gives a page at a time. */
#include "client/screens/arena/listing.h"

#include <string.h>

enum {
    PAGE_ITEMS = 20,
    MAX_ITEMS = 500, /* on a busy server, pushes would otherwise grow a list without end */
};

struct json *listing_request(struct listing *listing, bool more)
{
    struct json *params = params_integer("limit", PAGE_ITEMS);
    listing->wants_more = more && listing->next > 0;
    if (listing->wants_more)
        json_add_integer(params, "before", listing->next);
    return params;
}

static const struct json *find(const struct json *items, const char *id, const struct json *value)
{
    JSON_EACH (item, items)
        if (json_equal(json_get(item, id), value))
            return item;
    return NULL;
}

static void append_missing(struct json *items, const char *id, const struct json *additions)
{
    size_t count = json_count(items);
    JSON_EACH (item, additions) {
        if (count < MAX_ITEMS && find(items, id, json_get(item, id)) == NULL) {
            json_add(items, NULL, json_copy(item));
            count++;
        }
    }
}

/* An item that does not fit its shape is left out. */
static void decode(struct listing *listing)
{
    region_free(&listing->memory);
    size_t size = listing->shape.size;
    char *items = region_allocate(&listing->memory, (json_count(listing->messages) + 1) * size);
    listing->items = items;
    listing->count = 0;
    JSON_EACH (message, listing->messages) {
        char *item = memset(items + (size_t)listing->count * size, 0, size);
        listing->count +=
            fields_decode(listing->shape.fields, message, item, &listing->memory, NULL);
    }
}

void listing_take_page(struct listing *listing, const struct json *result, const char *list,
                       const char *id, struct shape shape)
{
    listing->id = id;
    listing->shape = shape;
    listing->has_arrived = true;
    if (!listing->wants_more || listing->messages == NULL) {
        json_free(listing->messages);
        listing->messages = json_new_array();
    }
    append_missing(listing->messages, id, json_get(result, list));
    listing->next = json_get_integer(result, "next", 0);
    decode(listing);
}

void listing_merge(struct listing *listing, const struct json *changed, const struct json *gone)
{
    const char *id = listing->id;
    if (listing->messages == NULL)
        return; /* the first page is on its way, and is newer */
    JSON_EACH (value, gone)
        json_free(json_detach(listing->messages, find(listing->messages, id, value)));
    struct json *merged = json_new_array();
    JSON_EACH (item, changed) {
        const struct json *known = find(listing->messages, id, json_get(item, id));
        if (known != NULL)
            json_replace(listing->messages, known, json_copy(item));
        else if (json_count(merged) < MAX_ITEMS)
            json_add(merged, NULL, json_copy(item));
    }
    for (size_t count = json_count(merged);
         count < MAX_ITEMS && json_first(listing->messages) != NULL; count++)
        json_add(merged, NULL, json_detach(listing->messages, json_first(listing->messages)));
    json_free(listing->messages);
    listing->messages = merged;
    decode(listing);
}

void listing_amend(struct listing *listing, const struct json *change)
{
    const struct json *known =
        listing->has_arrived ? find(listing->messages, listing->id, json_get(change, listing->id))
                             : NULL;
    if (known == NULL)
        return;
    struct json *amended = json_copy(known);
    JSON_EACH (member, change)
        json_set(amended, json_key(member), json_copy(member));
    json_replace(listing->messages, known, amended);
    decode(listing);
}

void listing_add_more_row(const struct listing *listing, struct view *view,
                          void (*action)(struct screen *, const struct choice *))
{
    if (listing->next > 0 && json_count(listing->messages) < MAX_ITEMS) {
        /* Its number differs for each page, so the cursor stays put and lands on the new items. */
        view_row(view, action, "More…")->number = listing->next;
    }
}

void listing_clear(struct listing *listing)
{
    json_free(listing->messages);
    region_free(&listing->memory);
    *listing = (struct listing){0};
}
