/*
 * The `master` policy. It takes the best few plans of every unit that it may order, plays each two
 * rounds on with the real rules, and keeps the one that leaves its side best off. So it finds which
 * golem should go first, and what only pays once a friend has followed it up.
 */
#pragma once

#include "common/ai/ai.h"
#include "common/ai/appraisal.h"
#include "common/ai/blinkers.h"
#include "common/ai/plan.h"

enum {
    MASTER_REHEARSALS = 24 /* the budget for one decision */
};

/* Its thoughts so far, which are private. It starts as zeroes. */
struct master {
    bool has_walked; /* its last order was the walk of `best`, whose action is still to come */
    struct ai_style style;
    struct blinkered seen;
    struct appraisal appraisal;
    int count;
    struct turn_plan plans[MASTER_REHEARSALS];
    struct turn_plan best;
};

/*
 * A legal order for an open unit, or for one that shares its controller and policy. After a walk,
 * the same master gives the action that it had in mind, if that is still legal.
 */
struct battle_command master_choose(struct master *master, const struct battle *battle, int unit,
                                    struct ai_style style);

/* The plan that the last order belongs to. */
const struct turn_plan *master_plan(const struct master *master);
