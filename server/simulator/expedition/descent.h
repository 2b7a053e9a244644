/* One simulated expedition. */
#pragma once

#include "server/simulator/expedition/drafting.h"

struct descent_plan {
    const struct content *content;
    const struct golemist *golemist;
    int players; /* each with a copy of it. Hauls and relics are tallied for the first */
    int depth;
    int last_depth; /* 0: it stops once the run is won */
    int ascension;
    enum battle_policy policy;
    enum drafting drafting;
};

struct floor_tally {
    int64_t entered;
    int64_t cleared;
    int64_t fights;
    int64_t worth_after;  /* of what was carried, by those who cleared it */
    int64_t worth_gained; /* by all who entered it; a wipe loses everything */
};

/* What many of them came to. The lists of relics are as long as the dungeon's, and in its order. */
struct descent_tally {
    struct floor_tally floors[DUNGEON_MAX_DEPTH + 1];
    int64_t runs;
    int64_t wins;
    int64_t fights_in_wins;
    int64_t rounds_in_wins;
    struct relic_tally {
        int64_t offered; /* after a fight */
        int64_t taken;
        int64_t in_wins;
        int64_t
            family_wins; /* for the first of a family: the wins with more of it than of any other */
    } * relics;
};

/* Plays one, never turning back, and adds it to the tally. */
void descent_play(const struct descent_plan *plan, uint64_t seed, struct descent_tally *tally);
