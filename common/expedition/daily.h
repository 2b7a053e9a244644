/* The daily run: one player, lent golems, and the same floors for everyone in the arena. All of it
 * follows from the day's seed, which follows from a secret of the arena's. */
#pragma once

#include "common/base/buffer.h"
#include "common/expedition/expedition.h"

enum {
    SECONDS_PER_DAY = 24 * 60 * 60,
    DAY_TEXT_SIZE = sizeof "2027-01-01",
};

/* A day is counted from 1970, in UTC. */
uint64_t daily_seed(uint64_t arena_secret, int day);
void daily_date(int day, char text[DAY_TEXT_SIZE]);

/* The depth at which that day's run starts: the top of an area that ends with a boss. */
int daily_depth(const struct dungeon *dungeon, uint64_t seed);

/* The Golemist whose party is lent. It has no gold and no supplies. Release it with golemist_free.
 */
MUST_USE struct golemist *daily_lend(const struct content *content, uint64_t seed);

int daily_score(const struct expedition *expedition);

/* Appends the few lines that a player can paste into a chat. */
void daily_describe(const struct content *content, const struct expedition *expedition,
                    struct buffer *text);
