/* Setting out, using supplies, and going home. */
#pragma once

#include "common/expedition/expedition.h"

/* Whether an expedition of that player's may start at the depth. */
bool journey_may_start_at(const struct dungeon *dungeon, const struct traveller *traveller,
                          int depth);

/* Takes a party that is gathering to its first floor. */
MUST_USE enum expedition_refusal journey_set_out(const struct journey *journey);

/* Packs for a member who has just joined a party below ground, and gives them a choice of relics
 * for each fight that it has won. */
void journey_catch_up(const struct journey *journey, int member);

/* Uses a consumable on one of the member's golems; with `golem` 0, on the one that it helps most.
 */
MUST_USE enum expedition_refusal journey_use(const struct journey *journey, int member,
                                             const char *item, int64_t golem);

/* Banks what the member carries. Their golems are whole again, since wear is the expedition's. */
void journey_go_home(const struct journey *journey, int member);

/* Below ground, this leaves what the member carries in a tombstone, unless the party is held up by
 * a fight whose fighters are all away. */
void journey_leave(const struct journey *journey, int member);
