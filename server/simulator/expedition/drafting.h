/* How a simulated player answers an offer. */
#pragma once

#include "common/expedition/offers.h"

enum drafting {
    DRAFTING_THOUGHTFUL, /* tries each choice in a few practice fights */
    DRAFTING_RANDOM,
    DRAFTING_NONE,
};
extern const char *const drafting_words[]; /* by value, ending with NULL */

/* A member's pick, or POUCH_PASS. It sees none of the run's own dice, and uses `*seed`. */
int drafting_choose(const struct journey *journey, int member, const struct offer *offer,
                    enum drafting drafting, uint64_t *seed);

/* A member's HP, in percent of full. */
int drafting_health(const struct journey *journey, int member);
