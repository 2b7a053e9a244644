/* What one member has to choose: a relic after a fight, or what to do at a landmark. Nobody waits
 * for it. A choice of relics keeps; a landmark's lapses when the party enters another or begins a
 * fight. */
#pragma once

#include "common/base/buffer.h"
#include "common/expedition/expedition.h"

struct offer_option {
    const struct landmark_option *option; /* NULL after a fight */
    const struct relic *relic;            /* that it gives, or NULL */
    int price;
    const char *obstacle; /* why it cannot be taken, or NULL */
};

struct offer {
    const struct landmark *landmark; /* NULL after a fight */
    int count;                       /* 0: there is nothing to choose */
    struct offer_option options[LANDMARK_MAX_OPTIONS];
};

/* The member's next choice. Relics come before a landmark. */
struct offer journey_offer(const struct journey *journey, int member);

/* Takes an option of that, by its index, or with POUCH_PASS none. */
MUST_USE enum expedition_refusal journey_pick(const struct journey *journey, int member, int index);

/* Appends what an option does, with the figures of this floor: "Restores 50% HP." Without
 * a `journey`, and so without a relic on show, it says what holds on any floor. */
void offer_describe(const struct journey *journey, const struct offer_option *shown,
                    struct buffer *text);

/* Appends the relic's description, and its curse's unless that `is_lifted`. */
void relic_describe(const struct relic *relic, bool is_lifted, struct buffer *text);

/* The choice that waits in a pouch, as an offer. A gauntlet has no other kind. */
struct offer pouch_offer(const struct pouch *pouch, const struct dungeon *dungeon);
