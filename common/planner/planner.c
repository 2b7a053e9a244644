/* Chooses what to learn and buy: lessons, the job and skills, then supplies, gear and rings. */
#include "common/planner/planner.h"

#include <string.h>

#include "common/planner/careers.h"
#include "common/rules/workshop/loadout.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/training.h"

enum {
    SUPPLIES_WANTED = 2, /* of each consumable that restores HP or MP */
};

struct member {
    const struct catalogue *catalogue;
    const struct golemist *golemist;
    const struct golem *golem;
    const struct job *goal;
};

/* A job of another role is only a step towards the goal, and its abilities will stay at home. */
static bool is_stepping_stone(const struct member *member, const struct tag_pool *pool,
                              const struct job *job)
{
    return member->goal != NULL && job != pool->form->job &&
           strcmp(job->role, member->goal->role) != 0;
}

/* Boosts always count, and so does a skill for a slot that is empty. */
static bool outlasts_job(const struct member *member, const struct lesson *lesson)
{
    return lesson->boost != NULL ||
           (lesson->skill != NULL &&
            golem_skill(member->catalogue, member->golem, lesson->skill->slot) == NULL);
}

/* A job lists its lessons most useful first, so it saves up for the first that it lacks. On a
 * stepping stone, what outlasts the job comes before the rest. */
static const struct lesson *next_lesson(const struct member *member, const struct tag_pool *pool,
                                        const struct job *job, bool is_active)
{
    for (int pass = is_stepping_stone(member, pool, job) ? 0 : 1; pass < 2; pass++) {
        for (int i = 0; i < job->lesson_count; i++) {
            const struct lesson *lesson = &job->lessons[i];
            if (pass == 0 && !outlasts_job(member, lesson))
                continue;
            enum workshop_refusal refusal = training_check_lesson(pool, member->golem, job, lesson);
            if (refusal == WORKSHOP_ACCEPTED)
                return lesson;
            if (refusal == WORKSHOP_REFUSED_NOT_ENOUGH_JP && is_active)
                return NULL;
        }
    }
    return NULL;
}

static bool plan_training(const struct member *member, struct plan_step *step)
{
    const struct catalogue *catalogue = member->catalogue;
    const struct golem *golem = member->golem;
    struct tag_pool pool = tag_pool_of(catalogue, member->golemist, golem);
    const struct job *active = golem_active_job(catalogue, golem);
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        const struct lesson *lesson = golem_jp_left(golem, job->id) > 0
                                          ? next_lesson(member, &pool, job, job == active)
                                          : NULL;
        if (lesson != NULL) {
            *step = (struct plan_step){PLAN_LEARN, golem->id, job->id, lesson_id(lesson), 0};
            return true;
        }
    }
    const struct job *next = career_next_job(&pool, member->goal);
    if (next == NULL || next == active)
        return false;
    *step = (struct plan_step){.kind = PLAN_CHANGE_JOB, .golem_id = golem->id, .job = next->id};
    return true;
}

/* Fills each slot with the dearest skill that the golem knows for it. The second job is left to
 * golem_second_job, and the weapon to the job. */
static bool plan_skill(const struct member *member, struct plan_step *step)
{
    const struct catalogue *catalogue = member->catalogue;
    const struct golem *golem = member->golem;
    for (int i = 0; i < catalogue->skill_count; i++) {
        const struct skill *skill = &catalogue->skills[i];
        const struct skill *present = golem_skill(catalogue, golem, skill->slot);
        bool is_better = present == NULL || skill->jp_cost > present->jp_cost;
        bool has_spare_slot = present != skill && golem_has_part(catalogue, golem, LOADOUT_EXTRA) &&
                              golem_skill(catalogue, golem, LOADOUT_EXTRA) == NULL;
        if ((is_better || has_spare_slot) && golem_knows(golem, skill->id)) {
            *step = (struct plan_step){PLAN_EQUIP, golem->id, NULL, skill->id,
                                       (int)(is_better ? skill->slot : LOADOUT_EXTRA)};
            return true;
        }
    }
    return false;
}

static bool can_buy(const struct catalogue *catalogue, const struct golemist *golemist,
                    const char *id)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct ware ware;
    return shop_find_ware(catalogue, golemist, id, &ware) && ware.price > 0 &&
           ware.price <= golemist->gold && golemist_held(golemist, id) < ware.max_held &&
           golemist->stack_count < GOLEMIST_MAX_STACKS &&
           tag_pool_missing(&pool, ware.requires) == NULL;
}

static bool plan_supplies(const struct catalogue *catalogue, const struct golemist *golemist,
                          struct plan_step *step)
{
    for (int i = 0; i < catalogue->consumable_count; i++) {
        const struct consumable *consumable = &catalogue->consumables[i];
        const struct ability *use = &consumable->grades[0].item->ability;
        bool restores = ability_find_effect(use, EFFECT_HP) || ability_find_effect(use, EFFECT_MP);
        if (restores && golemist_held(golemist, consumable->id) < SUPPLIES_WANTED &&
            can_buy(catalogue, golemist, consumable->id)) {
            *step = (struct plan_step){.kind = PLAN_BUY, .id = consumable->id, .amount = 1};
            return true;
        }
    }
    return false;
}

/* Upgrades the party's worst piece, and only to the shop's best: every trade-in loses gold. */
static bool plan_gear(const struct catalogue *catalogue, const struct golemist *golemist,
                      struct plan_step *step)
{
    int best = golemist_level(golemist);
    int worst = best > 2 ? best - 1 : best;
    bool is_found = false;
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++) {
        for (int place = 0; place < golemist->party_count; place++) {
            const struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
            if (golem->gear[slot] >= worst || golem_is_asleep(catalogue, golem) ||
                shop_gear_cost(catalogue, golem, (enum gear_slot)slot, best) > golemist->gold)
                continue;
            worst = golem->gear[slot];
            *step = (struct plan_step){PLAN_BUY_GEAR, golem->id, NULL, gear_slot_words[slot], best};
            is_found = true;
        }
    }
    return is_found;
}

/* A rough worth in battle, in HP; 0 for a ring that does nothing for this golem. */
static int ring_worth(const struct ring *ring, struct stats wearer)
{
    const struct stats *stats = &ring->stats;
    const struct traits *traits = &ring->traits;
    bool is_physical = wearer.pa >= wearer.ma;
    int worth = stats->hp + 3 * stats->defense + 2 * stats->speed + 10 * stats->move;
    worth += is_physical ? 20 * stats->pa + stats->mp : 20 * stats->ma + 4 * stats->mp;
    worth += wearer.hp * (4 * traits->regeneration_percent + traits->evasion_percent) / 100;
    worth += traits->revive ? wearer.hp / 2 : 0;
    worth += traits->status_ward ? wearer.hp / 8 : 0;
    worth += is_physical && (traits->counter || traits->double_strike) ? 5 * wearer.pa : 0;
    return worth;
}

static bool wears(const struct golem *golem, const struct ring *ring)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        if (strcmp(golem->rings[slot], ring->id) == 0)
            return true;
    return false;
}

/* The slot whose ring is worth least, and that worth. */
static int weakest_slot(const struct member *member, struct stats bare, int *worth)
{
    int weakest = 0;
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const struct ring *ring =
            catalogue_find_ring(member->catalogue, member->golem->rings[slot]);
        int worn = ring != NULL ? ring_worth(ring, bare) : 0;
        if (slot == 0 || worn < *worth) {
            weakest = slot;
            *worth = worn;
        }
    }
    return weakest;
}

/* Wears a better ring from the bag or, with `may_buy`, buys one for an empty slot. */
static bool plan_ring(const struct member *member, bool may_buy, struct plan_step *step)
{
    const struct catalogue *catalogue = member->catalogue;
    /* Judged without its rings, or one ring could change the worth of another for ever. */
    struct golem ringless = *member->golem;
    memset(ringless.rings, 0, sizeof ringless.rings);
    struct stats bare = golem_stats(catalogue, &ringless);
    int best_worth = 0;
    int slot = weakest_slot(member, bare, &best_worth);
    if (may_buy && best_worth > 0)
        return false;

    const struct ring *best = NULL;
    for (int i = 0; i < catalogue->ring_count; i++) {
        const struct ring *ring = &catalogue->rings[i];
        if (ring_worth(ring, bare) > best_worth && !wears(member->golem, ring) &&
            (may_buy ? can_buy(catalogue, member->golemist, ring->id)
                     : golemist_held(member->golemist, ring->id) > 0)) {
            best = ring;
            best_worth = ring_worth(ring, bare);
        }
    }
    if (best == NULL)
        return false;
    *step = may_buy ? (struct plan_step){.kind = PLAN_BUY, .id = best->id, .amount = 1}
                    : (struct plan_step){PLAN_WEAR, member->golem->id, NULL, best->id, slot};
    return true;
}

/* Writes the party's golems that are awake, and returns how many. */
static int list_members(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct job *const *goals, struct member *members)
{
    int count = 0;
    for (int place = 0; place < golemist->party_count; place++) {
        const struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
        const struct form *form = catalogue_find_form(catalogue, golem->form);
        if (form == NULL)
            continue;
        const struct job *goal = goals != NULL && goals[place] != NULL
                                     ? goals[place]
                                     : career_peak(catalogue, form, form->job->role);
        members[count++] = (struct member){catalogue, golemist, golem, goal};
    }
    return count;
}

bool planner_next_step(const struct catalogue *catalogue, const struct golemist *golemist,
                       const struct job *const *goals, struct plan_step *step)
{
    struct member members[GOLEMIST_MAX_PARTY];
    int count = list_members(catalogue, golemist, goals, members);
    for (int i = 0; i < count; i++)
        if (plan_training(&members[i], step) || plan_skill(&members[i], step) ||
            plan_ring(&members[i], false, step))
            return true;
    if (plan_supplies(catalogue, golemist, step) || plan_gear(catalogue, golemist, step))
        return true;
    for (int i = 0; i < count; i++)
        if (plan_ring(&members[i], true, step))
            return true;
    return false;
}

enum workshop_refusal planner_apply(const struct catalogue *catalogue, struct golemist *golemist,
                                    const struct plan_step *step)
{
    if (step->kind == PLAN_BUY)
        return shop_buy(catalogue, golemist, step->id, step->amount);
    struct golem *golem = golemist_find_golem(golemist, step->golem_id);
    if (golem == NULL)
        return WORKSHOP_REFUSED_UNKNOWN_GOLEM;
    switch (step->kind) {
    case PLAN_LEARN:
        return training_learn(catalogue, golemist, golem, step->job, step->id);
    case PLAN_CHANGE_JOB:
        return training_change_job(catalogue, golemist, golem, step->job);
    case PLAN_EQUIP: {
        struct loadout loadout = golem->loadout;
        text_copy(loadout.of[step->amount], WORKSHOP_ID_SIZE, step->id);
        return loadout_set(catalogue, golemist, golem, golem->job, &loadout);
    }
    case PLAN_BUY_GEAR:
        return shop_buy_gear(catalogue, golemist, golem, gear_find_slot(step->id), step->amount);
    default:
        return golem_wear_ring(catalogue, golemist, golem, step->amount, step->id);
    }
}

void planner_spend(const struct catalogue *catalogue, struct golemist *golemist,
                   const struct job *const *goals)
{
    struct plan_step step;
    while (planner_next_step(catalogue, golemist, goals, &step) &&
           planner_apply(catalogue, golemist, &step) == WORKSHOP_ACCEPTED)
        continue;
}
