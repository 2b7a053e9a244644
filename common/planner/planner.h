/*
 * Spends JP and gold as a sensible player would, a step at a time. The simulator applies the steps
 * to a Golemist of its own; a bot sends each as a request.
 */
#pragma once

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/refusal.h"

enum plan_step_kind {
    PLAN_LEARN,      /* `id`, with the JP of `job` */
    PLAN_CHANGE_JOB, /* to `job` */
    PLAN_BUY_GEAR,   /* of slot `id`, at level `amount` */
    PLAN_BUY,        /* `amount` of the ring or consumable `id` */
    PLAN_WEAR,       /* the ring `id`, in slot `amount` */
    PLAN_EQUIP,      /* the skill `id`, in the loadout's part `amount` */
};

/* Its text is the catalogue's. */
struct plan_step {
    enum plan_step_kind kind;
    int golem_id; /* 0 for PLAN_BUY */
    const char *job;
    const char *id;
    int amount;
};

/*
 * The next thing worth doing for the party, which the Workshop will accept; false when there is
 * none. `goals` has, for each place in the party, the job to work towards. When it or an entry is
 * NULL, that is the highest job that its form can reach in the role of the form's first job.
 */
MUST_USE bool planner_next_step(const struct catalogue *catalogue, const struct golemist *golemist,
                                const struct job *const *goals, struct plan_step *step);

MUST_USE enum workshop_refusal planner_apply(const struct catalogue *catalogue,
                                             struct golemist *golemist,
                                             const struct plan_step *step);

/* Applies steps until there is none. */
void planner_spend(const struct catalogue *catalogue, struct golemist *golemist,
                   const struct job *const *goals);
