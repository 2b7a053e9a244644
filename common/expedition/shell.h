/* The shell dungeon: an expedition of one, whose places are directories, known only by their depth
 * and a hash. Its fights are fought at once. The journey's one traveller is not present while they
 * are in a battle elsewhere, and then nothing attacks. */
#pragma once

#include "common/expedition/expedition.h"

/* Goes to a place. `approach` is VOTE_FIGHT, VOTE_RUN or VOTE_BRIBE, or VOTE_NONE to meet nothing.
 * A climb on which nothing could attack leaves what is carried in a tombstone. */
MUST_USE enum expedition_refusal shell_step(const struct journey *journey, int depth,
                                            const char *place, enum vote approach);

/* Looks for the player's tombstones, a curio, a lair and a chest. */
void shell_search(const struct journey *journey);

/* Picks a fight, with the lair at this depth if there is one. */
MUST_USE enum expedition_refusal shell_fight(const struct journey *journey);
