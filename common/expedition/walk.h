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
MUST_USE enum expedition_refusal trek_walk(const struct trek *trek, enum goal goal,
                                           struct spot spot);

/* Whether that is a choice in the question that the party is deciding. */
bool trek_offers(const struct trek *trek, enum vote vote);

/* Takes a member's vote. To vote for home is to go there. Call trek_settle next. */
MUST_USE enum expedition_refusal trek_vote(const struct trek *trek, int member, enum vote vote);

/* Whether any member who is present has voted on the question. */
bool trek_has_votes(const struct trek *trek);

/* Carries out the majority's choice once all who are present have voted or, when `time_is_up`, any
 * has. If that leaves the party fighting, see fight.h. True if the question was settled. */
bool trek_settle(const struct trek *trek, bool time_is_up);
