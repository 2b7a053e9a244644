/* Reads and changes loadouts. A part that the content lacks is kept, and does nothing. */
#include "common/rules/workshop/loadout.h"

#include <string.h>

#include "common/rules/workshop/life.h"
#include "common/rules/workshop/list.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/training.h"

static bool comes_with_job(const struct golem *golem, const struct learned *learned,
                           const struct job *job)
{
    return job && (strcmp(golem->jobs[learned->job].id, job->id) == 0 ||
                   job_find_lesson(job, learned->id));
}

/* The ability, if the golem would carry it with these jobs. `second` may be NULL. */
static const struct ability *carried(const struct catalogue *catalogue, const struct golem *golem,
                                     const struct learned *learned, const struct job *first,
                                     const struct job *second)
{
    bool comes = learned->kind == LESSON_ABILITY &&
                 (strcmp(learned->id, golem->heirloom) == 0 ||
                  comes_with_job(golem, learned, first) || comes_with_job(golem, learned, second));
    return comes ? definitions_find_ability(catalogue->definitions, learned->id) : NULL;
}

static int worth_carried(const struct catalogue *catalogue, const struct golem *golem,
                         const struct job *first, const struct job *second)
{
    int worth = 0;
    for (int i = 0; i < golem->learned_count; i++) {
        const struct ability *ability =
            carried(catalogue, golem, &golem->learned[i], first, second);
        worth += ability ? lesson_jp_cost(&(struct lesson){.ability = ability}) : 0;
    }
    return worth;
}

const struct job *golem_second_job(const struct catalogue *catalogue, const struct golem *golem)
{
    const struct job *active = golem_active_job(catalogue, golem);
    const struct job *chosen = catalogue_find_job(catalogue, golem->loadout.of[LOADOUT_SECOND_JOB]);
    if (chosen && chosen != active)
        return chosen;
    const struct job *best = NULL;
    int best_worth = worth_carried(catalogue, golem, active, NULL);
    for (int i = 0; i < golem->job_count; i++) {
        const struct job *job = catalogue_find_job(catalogue, golem->jobs[i].id);
        int worth = worth_carried(catalogue, golem, active, job);
        if (worth > best_worth) {
            best = job;
            best_worth = worth;
        }
    }
    return best;
}

int golem_carried_abilities(const struct catalogue *catalogue, const struct golem *golem,
                            const struct ability *abilities[GOLEM_MAX_LESSONS])
{
    const struct job *first = golem_active_job(catalogue, golem);
    const struct job *second = golem_second_job(catalogue, golem);
    int count = 0;
    for (int i = 0; i < golem->learned_count; i++) {
        const struct ability *ability =
            carried(catalogue, golem, &golem->learned[i], first, second);
        if (ability)
            abilities[count++] = ability;
    }
    return count;
}

const struct weapon *golem_weapon(const struct catalogue *catalogue, const struct golem *golem)
{
    return catalogue_find_weapon(catalogue, golem->loadout.of[LOADOUT_WEAPON]);
}

const struct ability *golem_attack(const struct catalogue *catalogue, const struct golem *golem)
{
    const struct weapon *weapon = golem_weapon(catalogue, golem);
    return weapon ? weapon->attack : golem_active_job(catalogue, golem)->attack;
}

bool golem_has_part(const struct catalogue *catalogue, const struct golem *golem,
                    enum loadout_part part)
{
    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    return part != LOADOUT_EXTRA || (stage && stage->has_extra_skill);
}

/* The extra slot takes a skill of any kind. */
static bool fits(const struct skill *skill, enum loadout_part part)
{
    return part == LOADOUT_EXTRA || part == skill->slot;
}

const struct skill *golem_skill(const struct catalogue *catalogue, const struct golem *golem,
                                enum loadout_part part)
{
    const struct skill *skill = catalogue_find_skill(catalogue, golem->loadout.of[part]);
    if (!skill || !fits(skill, part) || !golem_has_part(catalogue, golem, part))
        return NULL;
    bool is_repeat = part != skill->slot && strcmp(golem->loadout.of[skill->slot], skill->id) == 0;
    return is_repeat ? NULL : skill;
}

static enum workshop_refusal check_skill(const struct catalogue *catalogue,
                                         const struct golem *golem, enum loadout_part part,
                                         const char *id)
{
    const struct skill *skill = catalogue_find_skill(catalogue, id);
    if (!skill)
        return WORKSHOP_REFUSED_UNKNOWN_SKILL;
    if (!fits(skill, part))
        return WORKSHOP_REFUSED_WRONG_SLOT;
    return golem_knows(golem, id) ? WORKSHOP_ACCEPTED : WORKSHOP_REFUSED_NOT_LEARNED;
}

enum workshop_refusal loadout_check(const struct catalogue *catalogue,
                                    const struct golemist *golemist, const struct golem *golem,
                                    enum loadout_part part, const char *id)
{
    if (!id[0])
        return WORKSHOP_ACCEPTED;
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (part == LOADOUT_SECOND_JOB)
        return training_check_job(&pool, catalogue_find_job(catalogue, id));
    if (part != LOADOUT_WEAPON)
        return check_skill(catalogue, golem, part, id);
    const struct weapon *weapon = catalogue_find_weapon(catalogue, id);
    if (!weapon)
        return WORKSHOP_REFUSED_UNKNOWN_WEAPON;
    return tag_pool_missing(&pool, weapon->requires) ? WORKSHOP_REFUSED_MISSING_TAG
                                                     : WORKSHOP_ACCEPTED;
}

enum workshop_refusal loadout_set(const struct catalogue *catalogue,
                                  const struct golemist *golemist, struct golem *golem,
                                  const char *job_id, const struct loadout *loadout)
{
    enum workshop_refusal refusal =
        golem_is_asleep(catalogue, golem) ? WORKSHOP_REFUSED_GOLEM_ASLEEP : WORKSHOP_ACCEPTED;
    for (enum loadout_part part = 0; part < LOADOUT_PART_COUNT; part++)
        if (refusal == WORKSHOP_ACCEPTED && strcmp(loadout->of[part], golem->loadout.of[part]) != 0)
            refusal = loadout_check(catalogue, golemist, golem, part, loadout->of[part]);
    if (refusal == WORKSHOP_ACCEPTED && strcmp(job_id, golem->job) != 0)
        refusal = training_change_job(catalogue, golemist, golem, job_id);
    if (refusal == WORKSHOP_ACCEPTED)
        golem->loadout = *loadout;
    return refusal;
}

void loadout_offer_skill(const struct catalogue *catalogue, struct golem *golem,
                         const struct skill *skill)
{
    if (!golem_skill(catalogue, golem, skill->slot))
        text_copy(golem->loadout.of[skill->slot], WORKSHOP_ID_SIZE, skill->id);
}

static int find_saved(const struct golem *golem, const char *name)
{
    for (int i = 0; i < golem->saved_count; i++)
        if (strcmp(golem->saved[i].name, name) == 0)
            return i;
    return -1;
}

enum workshop_refusal loadout_save(struct golem *golem, const char *name)
{
    int index = find_saved(golem, name);
    if (index < 0) {
        if (golem->saved_count == GOLEM_MAX_SAVED_LOADOUTS)
            return WORKSHOP_REFUSED_LOADOUTS_FULL;
        index = golem->saved_count;
        golem->saved = list_grow(golem->saved, &golem->saved_count, sizeof *golem->saved);
    }
    struct saved_loadout *saved = &golem->saved[index];
    text_copy(saved->name, sizeof saved->name, name);
    text_copy(saved->job, sizeof saved->job, golem->job);
    saved->loadout = golem->loadout;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal loadout_use(const struct catalogue *catalogue,
                                  const struct golemist *golemist, struct golem *golem,
                                  const char *name)
{
    int index = find_saved(golem, name);
    if (index < 0)
        return WORKSHOP_REFUSED_UNKNOWN_LOADOUT;
    const struct saved_loadout *saved = &golem->saved[index];
    return loadout_set(catalogue, golemist, golem, saved->job, &saved->loadout);
}

enum workshop_refusal loadout_delete(struct golem *golem, const char *name)
{
    int index = find_saved(golem, name);
    if (index < 0)
        return WORKSHOP_REFUSED_UNKNOWN_LOADOUT;
    list_remove(golem->saved, &golem->saved_count, sizeof *golem->saved, index);
    return WORKSHOP_ACCEPTED;
}
