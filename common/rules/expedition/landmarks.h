/* The rooms that hold a choice instead of a fight, as content. Each player chooses for themselves.
 */
#pragma once

#include "common/rules/expedition/relics.h"

enum {
    LANDMARK_MAX_OPTIONS = 4
};

enum landmark_kind {
    LANDMARK_REST,
    LANDMARK_SHRINE,
    LANDMARK_MERCHANT, /* the one kind at which more than one option can be taken */
    LANDMARK_EVENT,
};
extern const char *const landmark_kind_words[]; /* by value, ending with NULL */

/* What happens to one player. Gold is counted in percent of what a chest of that floor holds. */
struct landmark_outcome {
    const char *text; /* for the log, or NULL */
    int hp_percent;   /* of each golem's full HP. A loss always leaves 1 */
    int mp_percent;
    int gold_percent;
    enum relic_pool relic; /* one of that pool, which is shown beforehand */
    bool offers_relics;    /* a choice, as after a fight */
    bool lifts_curse;
    bool takes_relic; /* the newest */
};

struct landmark_option {
    const char *name;
    int price_percent; /* paid from what is carried, however it turns out */
    int chance;        /* of `outcome`, in percent; otherwise `mishap` */
    struct landmark_outcome outcome;
    struct landmark_outcome mishap;
};

struct landmark {
    const char *id;
    const char *name;
    const char *description;
    enum landmark_kind kind;
    int option_count;
    struct landmark_option options[LANDMARK_MAX_OPTIONS];
};
