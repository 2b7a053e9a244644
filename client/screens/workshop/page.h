/* What the Workshop's screens stand on. Each page keeps the server's list of what it offers, with
 * prices and refusals, and the screens that it opens read the same list. So the client needs none
 * of the Workshop's rules, and plays by those of whichever arena it is in. */
#pragma once

#include "client/core/screen.h"

/* The hooks of a screen that has offers of its own. page.c says which it fetches. */
#define WITH_OFFERS .reconnected = workshop_fetch_offers, .mirror_changed = workshop_follow_golemist
void workshop_fetch_offers(struct screen *screen);
void workshop_follow_golemist(struct screen *screen, enum mirror_part part);

/* As FETCHED, but all zeroes until they have arrived. */
#define OFFERS(screen, tag) ((const struct tag *)workshop_offers(screen, tag##_fields))
const void *workshop_offers(const struct screen *screen, const struct field *fields);

/* Makes a change exactly once, taking `params`, and fetches the Golemist again. */
void workshop_change(struct screen *screen, const char *method, struct json *params,
                     void (*succeeded)(struct screen *screen, const struct json *result));

/* One of the player's golems. For one that is gone, its id is 0 and its texts are empty. */
const struct golem_view *workshop_golem(const struct screen *screen, int64_t id);
bool workshop_is_in_party(const struct screen *screen, int64_t golem);

/* A golem's entry in `golem.options`. It is all zeroes if there is none. */
const struct golem_offers *workshop_golem_options(const struct screen *screen, int64_t golem);

/* One of its jobs there. For one that it lacks, the name is empty and the rest is zero. */
const struct job_offer *workshop_job(const struct screen *screen, int64_t golem, const char *job);

/* Whether a level in `root` is among what `job` requires. */
bool job_builds_on(const struct job_offer *job, const struct job_offer *root);

/* The state of a screen about one golem. */
struct golem_focus {
    int64_t golem;
    char job[WORKSHOP_ID_SIZE]; /* for a screen about one of its jobs */
    int index;                  /* of the lesson or ring slot that was chosen */
};

struct screen *golem_focus_open(struct screen *below, const struct screen_type *type,
                                int64_t golem);
const struct golem_view *golem_focus_golem(const struct screen *screen);

/* Parameters that name that golem. */
MUST_USE struct json *golem_focus_params(const struct screen *screen);
