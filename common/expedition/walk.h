/* The party on a floor: walking, and deciding together. */
#pragma once

#include "common/expedition/expedition.h"

enum goal {
    GOAL_EXPLORE,
    GOAL_STAIRS,
    GOAL_HOME,
    GOAL_SPOT
};
extern const char *const goal_words[]; /* by value, ending with NULL before GOAL_SPOT */

/* Walks until the party arrives or something happens. `spot` is for GOAL_SPOT. */
MUST_USE enum expedition_refusal journey_walk(const struct journey *journey, enum goal goal,
                                              struct spot spot);

/* Whether that is a choice in the question that the party is deciding. */
bool journey_offers(const struct journey *journey, enum vote vote);

/* Takes a member's vote. To vote for home is to go there. Call journey_settle next. */
MUST_USE enum expedition_refusal journey_vote(const struct journey *journey, int member,
                                              enum vote vote);

/* Whether any member who is present has voted on the question. */
bool journey_has_votes(const struct journey *journey);

/* Carries out the majority's choice once all who are present have voted or, when `time_is_up`, any
 * has. If that leaves the party fighting, see fight.h. True if the question was settled. */
bool journey_settle(const struct journey *journey, bool time_is_up);
