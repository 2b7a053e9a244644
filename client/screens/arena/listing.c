/* A list that the server gives a page at a time. */
#include "client/screens/arena/listing.h"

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

void listing_take_page(struct listing *listing, const struct json *result, const char *list,
                       const char *id)
{
    if (!listing->wants_more || listing->items == NULL) {
        json_free(listing->items);
        listing->items = json_new_array();
    }
    append_missing(listing->items, id, json_get(result, list));
    listing->next = json_get_integer(result, "next", 0);
}

void listing_merge(struct listing *listing, const char *id, const struct json *changed,
                   const struct json *gone)
{
    if (listing->items == NULL)
        return; /* the first page is on its way, and is newer */
    JSON_EACH (value, gone)
        json_free(json_detach(listing->items, find(listing->items, id, value)));
    struct json *merged = json_new_array();
    JSON_EACH (item, changed) {
        const struct json *known = find(listing->items, id, json_get(item, id));
        if (known != NULL)
            json_replace(listing->items, known, json_copy(item));
        else if (json_count(merged) < MAX_ITEMS)
            json_add(merged, NULL, json_copy(item));
    }
    for (size_t count = json_count(merged); count < MAX_ITEMS && json_first(listing->items) != NULL;
         count++)
        json_add(merged, NULL, json_detach(listing->items, json_first(listing->items)));
    json_free(listing->items);
    listing->items = merged;
}

void listing_add_more_row(const struct listing *listing, struct view *view,
                          void (*action)(struct screen *, const struct choice *))
{
    if (listing->next > 0 && json_count(listing->items) < MAX_ITEMS) {
        /* Its number differs for each page, so the cursor stays put and lands on the new items. */
        view_row(view, action, "More…")->number = listing->next;
    }
}

void listing_clear(struct listing *listing)
{
    json_free(listing->items);
    *listing = (struct listing){0};
}
