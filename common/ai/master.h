/*
 * The `master` policy. It takes the best few plans of every unit that it may order, plays each two
 * rounds on with the real rules, and keeps the one that leaves its side best off. So it finds which
 * golem should go first, and what only pays once a friend has followed it up.
 *
 * It thinks in slices of one such rehearsal, so that a server can do other work in between.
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
    bool is_thinking;
    bool has_walked; /* its last order was the walk of `best`, whose action is still to come */
    struct ai_style style;
    struct blinkered seen;
    struct appraisal appraisal;
    int count;
    int tried;
    struct turn_plan plans[MASTER_REHEARSALS];
    struct turn_plan best;
};

/*
 * Thinks for one slice about an open unit, and those that share its controller and policy. True
 * once `*order` is ready: a legal order for one of them. The battle may change between calls, but
 * its setup must outlive the master's thinking.
 */
MUST_USE bool master_think(struct master *master, const struct battle *battle, int unit,
                           struct ai_style style, struct battle_command *order);

/* The plan that the last order belongs to. */
const struct turn_plan *master_plan(const struct master *master);
