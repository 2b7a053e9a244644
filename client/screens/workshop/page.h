/* What the Workshop's screens stand on. Each page keeps the server's list of what it offers, with
 * prices and refusals, and the screens that it opens read the same list. So the client needs none
 * of the Workshop's rules, and plays by those of whichever arena it is in. */
#pragma once

#include "client/link/mirror.h"
#include "client/screens/workshop/workshop.h"
#include "common/json/json.h"

/* The state of every page. */
struct workshop_page {
    struct json *offers;
};

void workshop_page_destroy(struct screen *page);

/* The offers of the page that a screen is, or stands on. NULL until they have arrived. */
const struct json *workshop_offers(const struct screen *screen);

/* Makes a change exactly once, taking `params`, and fetches the Golemist again. */
void workshop_change(struct screen *screen, const char *method, struct json *params,
                     void (*succeeded)(struct screen *screen, const struct json *result));

const struct json *workshop_golemist(const struct screen *screen);

/* One of the player's golems, or NULL. */
const struct json *workshop_golem(const struct screen *screen, int64_t id);
const char *workshop_golem_name(const struct screen *screen, int64_t id);
bool workshop_is_in_party(const struct screen *screen, int64_t golem);
bool golem_is_away(const struct json *golem);

/* An entry of one of the content's lists, or NULL; and its name, or else the id. */
const struct json *workshop_content(const struct screen *screen, const char *list, const char *id);
const char *workshop_content_name(const struct screen *screen, const char *list, const char *id);

/* The first entry of a list whose member `key` has this value, or NULL. */
const struct json *entry_with_text(const struct json *list, const char *key, const char *text);
const struct json *entry_with_number(const struct json *list, const char *key, int64_t number);

/* A member that a server might leave out, as "" or 0. */
const char *member_text(const struct json *object, const char *key);
int member_number(const struct json *object, const char *key);
bool member_is(const struct json *object, const char *key, const char *text);

/* Opens a screen about one golem. Its state is a `struct golem_focus`. */
struct golem_focus {
    int64_t golem;
    char *job; /* for a screen about one of its jobs, else NULL */
    int index; /* of the lesson or ring slot that was chosen */
};
struct screen *golem_focus_open(struct screen *below, const struct screen_type *type,
                                int64_t golem);
void golem_focus_destroy(struct screen *screen);

/* The golem that such a screen is about, and its entry in `golem.options`; or NULL. */
const struct json *golem_focus_golem(const struct screen *screen);
const struct json *workshop_golem_options(const struct screen *screen, int64_t golem);

/* Parameters that name that golem. */
MUST_USE struct json *golem_focus_params(const struct screen *screen);
