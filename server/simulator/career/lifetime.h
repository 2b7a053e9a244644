/* Plays a whole career offline, with real battles and the real Workshop, and keeps its accounts. */
#pragma once

#include "common/base/problem.h"
#include "server/simulator/career/habits.h"

enum {
    LIFETIME_PERIODS = 5, /* equal stretches, for the accounts */
    LIFETIME_MAX_GENERATIONS = 16,
};

struct period {
    int battles;
    int wins;
    int64_t earned;
    struct spending spending;
    /* As it ended. */
    int purse;
    int level;
};

struct lifetime {
    struct period periods[LIFETIME_PERIODS];
    int campaign_won_at; /* the battle, from 1; or 0 */
    int first_end_at;    /* likewise, of the first life to end */
    int shortest_notice; /* the fewest battles that any golem fought after its end was announced */
    int longest_losing_run;
    int lives_ended;
    /* The most HP that any golem of the first starter's form inherited, in hundredths, by its
     * generation from 1. */
    int generations;
    int inherited_hp[LIFETIME_MAX_GENERATIONS];
};

/* Depends on nothing but its arguments. Fails if a battle cannot be played, or the Golemist ever
 * breaks the rules that an import is held to. */
MUST_USE bool lifetime_play(const struct content *content, const struct way *way, int battles,
                            uint64_t seed, struct lifetime *lifetime, struct problem *problem);
