/* What a golem amounts to: its stats, and the fighter that it is in a battle. */
#pragma once

#include "common/rules/workshop/golemist.h"

/* A golem whose form the content lacks sleeps: it is kept, but cannot fight or change. */
bool golem_is_asleep(const struct catalogue *catalogue, const struct golem *golem);

/* Its job, or its form's first while the content lacks that job. NULL if it sleeps. */
const struct job *golem_active_job(const struct catalogue *catalogue, const struct golem *golem);

/* Form, growth, job, boosts, gear, rings, heritage, age and loadout together. All zero if it
 * sleeps. */
struct stats golem_stats(const struct catalogue *catalogue, const struct golem *golem);

/* Its stats as they would be after one change. A NULL `ring_id` is an empty slot. */
struct stats golem_stats_in_job(const struct catalogue *catalogue, const struct golem *golem,
                                const struct job *job);
struct stats golem_stats_with_boost(const struct catalogue *catalogue, const struct golem *golem,
                                    const struct boost *boost);
struct stats golem_stats_with_gear(const struct catalogue *catalogue, const struct golem *golem,
                                   enum gear_slot slot, int level);
struct stats golem_stats_with_ring(const struct catalogue *catalogue, const struct golem *golem,
                                   int slot, const char *ring_id);

/* Room for the lists that a sheet points to. */
struct sheet_lists {
    const struct ability *abilities[GOLEM_MAX_LESSONS];
    const struct knack *knacks[UNIT_MAX_KNACKS];
};

/*
 * Fills `sheet` for a golem that is awake. The sheet borrows the golem's name, and `lists`. With a
 * NULL `golemist` it has no perks and no oil.
 *
 * It fights at `level`, or with 0 at its own. Synced down, its gear is no better than that level
 * and its heritage shrinks; synced up, its gear rises by as many levels as it does. It keeps its
 * loadout, boosts and rings.
 */
void golem_to_sheet(const struct catalogue *catalogue, const struct golemist *golemist,
                    const struct golem *golem, int level, struct sheet_lists *lists,
                    struct unit_sheet *sheet);

/* The battle item that a consumable is for this Golemist, in a battle synced to `level` (0: not
 * synced). golemist_held(golemist, consumable->id) is how many they bring. */
const struct item *golemist_battle_item(const struct golemist *golemist,
                                        const struct consumable *consumable, int level);
