/* Relics and offers in JSON. Expeditions and gauntlets share these shapes. */
#pragma once

#include "common/codec/fields.h"
#include "common/expedition/offers.h"

extern const struct field pouch_fields[];          /* struct pouch, as it is stored */
extern const struct field landmark_visit_fields[]; /* likewise */

struct relic_view {
    const char *id, *name, *text;
    bool is_cursed;
};
extern const struct field relic_view_fields[];

struct option_view {
    const char *name, *text;
    const char *relic;    /* the id of the one that it gives, or NULL */
    const char *obstacle; /* or NULL */
    int price;
};

struct offer_view {
    const char *kind; /* "relics", or a landmark's */
    const char *name, *text;
    int step;
    struct option_view options[LANDMARK_MAX_OPTIONS];
    int option_count;
};
extern const struct field offer_view_fields[];

/* Lists the relics of a pouch, in `region`, and returns how many. */
int pouch_show(struct region *region, const struct dungeon *dungeon, const struct pouch *pouch,
               struct relic_view **relics);

/* `journey` may be NULL for an offer that is no landmark's. */
struct offer_view offer_show(struct region *region, const struct journey *journey,
                             const struct offer *offer, int step);
