/* One simulated expedition, by a player who clears every floor and never turns back. */
#pragma once

#include "common/expedition/expedition.h"

/* What the parties that stood at the top of one floor came to, summed over them. */
struct floor_tally {
    int64_t entered;
    int64_t cleared;
    int64_t fights;
    int64_t worth_gained; /* the change in what they carried, in gold; a wipe loses all of it */
    int64_t worth_after;  /* what those who cleared it carried */
};

/* Plays with a copy of the Golemist from `depth` until it is wiped out or has cleared `last_depth`,
 * and adds to `tallies`, which is indexed by depth. */
void descent_play(const struct content *content, const struct golemist *golemist, int depth,
                  int last_depth, uint64_t seed, struct floor_tally tallies[DUNGEON_MAX_DEPTH + 1]);
