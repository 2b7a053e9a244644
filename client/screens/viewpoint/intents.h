/* What the marked attacks on the field will do, unless something changes first. */
#pragma once

#include "client/core/label.h"
#include "common/rules/battle/state.h"

/* The likeliest HP that each unit loses to them all. */
struct intents {
    int damage[BATTLE_MAX_UNITS];
};

void intents_read(const struct battle *battle, struct intents *intents);

/* The tiles that a side has marked for attacks which land before this round is over. */
struct tile_set intents_due(const struct battle *battle, int side);

/* "Snowball at Kael (-12), Imp 2 (-8)", as `side` names them. The maker must have a mark. */
struct label intent_words(const struct battle *battle, int side, int maker);

/* Who is better or worse off for a change: "Marks will miss Pots", "Marks will hit Imp 2 -8".
 * Either may be empty. */
struct intent_news {
    struct label good, bad;
};
struct intent_news intents_compare(const struct battle *before, const struct battle *after,
                                   int side);
