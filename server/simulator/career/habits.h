/* Ways of playing, and what a player of each way does in the Workshop between battles. */
#pragma once

#include "common/content/content.h"
#include "common/rules/workshop/golemist.h"

enum way_kind {
    WAY_STEWARD,
    WAY_DEVOTED,
    WAY_TYCOON,
    WAY_RECKLESS,
    WAY_PAUPER,
    WAY_COUNT
};
extern const char *const way_words[];

struct way {
    const char *description;
    enum battle_policy policy;
    enum difficulty difficulty;
    int golems; /* how many it keeps, if it has the berths */
    bool rests_golems;
    bool trains;    /* on errands; otherwise the bench works for gold */
    bool builds;    /* buys perks and upgrades, and then restores old golems */
    bool squanders; /* loses all its gold before it can shop */
};
extern const struct way ways[WAY_COUNT];

/* Gold, by what it went on. */
struct spending {
    int64_t shop;
    int64_t upgrades;
    int64_t restoring;
    int64_t training;
    int64_t upkeep;
};

/* Does all that the way does between two battles, through the Workshop's real rules. */
void habits_visit_workshop(const struct catalogue *catalogue, const struct way *way,
                           struct golemist *golemist, struct spending *spending);
