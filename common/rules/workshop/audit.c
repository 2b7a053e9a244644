/* Holds a Golemist from elsewhere to the rules. Prices are not checked again, since a host may have
 * changed them since the purchase. */
#include "common/rules/workshop/audit.h"

#include <string.h>

#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/tags.h"

static bool is_among(const struct ability *const *abilities, int count, const char *id)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(abilities[i]->id, id) == 0)
            return true;
    }
    return false;
}

static bool is_gift(const struct tag_pool *pool, const char *id)
{
    for (int i = 0; i < pool->catalogue->starter_count; i++) {
        const struct starter *starter = &pool->catalogue->starters[i];
        if (starter->form == pool->form && is_among(starter->gifts, starter->gift_count, id))
            return true;
    }
    return is_among(pool->form->gifts, pool->form->gift_count, id);
}

static bool audit_job(const struct tag_pool *pool, const char *id, struct problem *problem)
{
    const struct job *job = catalogue_find_job(pool->catalogue, id);
    if (!job)
        return problem_set(problem, "this arena has no job '%s'", id);
    if (tag_pool_job_level(pool, job) == 0)
        return problem_set(problem, "the job '%s' is not open to it without the tag '%s'", id,
                           tag_pool_missing(pool, job->requires));
    return true;
}

/* The job that paid has passed its own audit. */
static bool audit_learned(const struct tag_pool *pool, const struct golem *golem,
                          const struct learned *learned, struct problem *problem)
{
    if (learned->jp_paid == 0 && !learned->is_boost && is_gift(pool, learned->id))
        return true;
    const struct job *job = catalogue_find_job(pool->catalogue, golem->jobs[learned->job].id);
    const struct lesson *lesson = job_find_lesson(job, learned->id);
    if (!lesson || (lesson->boost != NULL) != learned->is_boost)
        return problem_set(problem, "the job '%s' teaches no %s '%s' here", job->id,
                           learned->is_boost ? "boost" : "ability", learned->id);
    if (learned->jp_paid < LESSON_MIN_JP)
        return problem_set(problem, "'%s' was not paid for", learned->id);
    const char *missing = tag_pool_missing(pool, lesson->requires);
    if (missing)
        return problem_set(problem, "'%s' needs the tag '%s'", learned->id, missing);
    return true;
}

static bool audit_rings(const struct catalogue *catalogue, const struct golem *golem,
                        struct problem *problem)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const char *id = golem->rings[slot];
        if (!id[0])
            continue;
        if (!catalogue_find_ring(catalogue, id))
            return problem_set(problem, "this arena has no ring '%s'", id);
        for (int earlier = 0; earlier < slot; earlier++) {
            if (strcmp(golem->rings[earlier], id) == 0)
                return problem_set(problem, "it wears '%s' twice", id);
        }
    }
    return true;
}

static bool audit_golem(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem, struct problem *problem)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (!pool.form)
        return problem_set(problem, "this arena has no form '%s'", golem->form);
    if (golem->xp >= xp_to_next_level(golem->level))
        return problem_set(problem, "%d XP is too much for level %d", golem->xp, golem->level);
    if (!audit_job(&pool, golem->job, problem))
        return false;
    for (int i = 0; i < golem->job_count; i++) {
        const char *id = golem->jobs[i].id;
        if (!audit_job(&pool, id, problem))
            return false;
        if (golem_jp_left(golem, id) < 0)
            return problem_set(problem, "it spent more JP in '%s' than it earned", id);
    }
    for (int i = 0; i < golem->learned_count; i++) {
        if (!audit_learned(&pool, golem, &golem->learned[i], problem))
            return false;
    }
    return audit_rings(catalogue, golem, problem);
}

static bool is_earnable_tag(const struct catalogue *catalogue, const char *tag)
{
    for (int i = 0; i < catalogue->starting_tags.count; i++) {
        if (strcmp(catalogue->starting_tags.words[i], tag) == 0)
            return true;
    }
    return tag_names_stage(catalogue, tag) != NULL;
}

static bool audit_stack(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct stack *stack, struct problem *problem)
{
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, stack->id, &ware))
        return problem_set(problem, "This arena has no item '%s'.", stack->id);
    if (stack->count > ware.max_held)
        return problem_set(problem, "Nobody can carry more than %d of '%s'.", ware.max_held,
                           stack->id);
    return true;
}

bool golemist_audit(const struct catalogue *catalogue, const struct golemist *golemist,
                    struct problem *problem)
{
    for (int i = 0; i < golemist->tag_count; i++) {
        if (!is_earnable_tag(catalogue, golemist->tags[i].word))
            return problem_set(problem, "Nothing in this arena gives the tag '%s'.",
                               golemist->tags[i].word);
    }
    for (int i = 0; i < golemist->stack_count; i++) {
        if (!audit_stack(catalogue, golemist, &golemist->stacks[i], problem))
            return false;
    }
    if (golemist->party_count > catalogue->party_size)
        return problem_set(problem, "A party has at most %d golems here.", catalogue->party_size);
    for (int i = 0; i < golemist->golem_count; i++) {
        struct problem fault;
        if (!audit_golem(catalogue, golemist, &golemist->golems[i], &fault))
            return problem_set(problem, "%s: %s.", golemist->golems[i].name, fault.text);
    }
    return true;
}
