/* Changing jobs, and buying their lessons. */
#include "common/rules/workshop/training.h"

#include <string.h>

#include "common/rules/workshop/loadout.h"

enum workshop_refusal training_check_job(const struct tag_pool *pool, const struct job *job)
{
    if (!pool->form)
        return WORKSHOP_REFUSED_GOLEM_ASLEEP;
    if (!job)
        return WORKSHOP_REFUSED_UNKNOWN_JOB;
    return tag_pool_job_level(pool, job) > 0 ? WORKSHOP_ACCEPTED : WORKSHOP_REFUSED_MISSING_TAG;
}

enum workshop_refusal training_change_job(const struct catalogue *catalogue,
                                          const struct golemist *golemist, struct golem *golem,
                                          const char *job_id)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    const struct job *job = catalogue_find_job(catalogue, job_id);
    enum workshop_refusal refusal = training_check_job(&pool, job);
    if (refusal == WORKSHOP_ACCEPTED)
        text_copy(golem->job, sizeof golem->job, job->id);
    return refusal;
}

enum workshop_refusal training_check_lesson(const struct tag_pool *pool, const struct golem *golem,
                                            const struct job *job, const struct lesson *lesson)
{
    enum workshop_refusal refusal = training_check_job(pool, job);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    if (!lesson)
        return WORKSHOP_REFUSED_NOT_TAUGHT;
    if (golem_knows(golem, lesson_id(lesson)))
        return WORKSHOP_REFUSED_ALREADY_KNOWN;
    if (tag_pool_missing(pool, lesson->requires))
        return WORKSHOP_REFUSED_MISSING_TAG;
    if (golem_jp_left(golem, job->id) < lesson_jp_cost(lesson))
        return WORKSHOP_REFUSED_NOT_ENOUGH_JP;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal training_learn(const struct catalogue *catalogue,
                                     const struct golemist *golemist, struct golem *golem,
                                     const char *job_id, const char *id)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    const struct job *job = catalogue_find_job(catalogue, job_id);
    const struct lesson *lesson = job ? job_find_lesson(job, id) : NULL;
    enum workshop_refusal refusal = training_check_lesson(&pool, golem, job, lesson);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    if (!golem_add_learned(golem, job->id, id, lesson_kind(lesson), lesson_jp_cost(lesson)))
        return WORKSHOP_REFUSED_GOLEM_FULL;
    if (lesson->skill)
        loadout_offer_skill(catalogue, golem, lesson->skill);
    return WORKSHOP_ACCEPTED;
}

const struct job *training_find_teacher(const struct tag_pool *pool, const struct golem *golem,
                                        const char *id)
{
    const struct job *best = NULL;
    int best_rank = -1;
    for (int i = 0; i < pool->catalogue->job_count; i++) {
        const struct job *job = &pool->catalogue->jobs[i];
        const struct lesson *lesson = job_find_lesson(job, id);
        if (!lesson)
            continue;
        bool can_sell = training_check_lesson(pool, golem, job, lesson) == WORKSHOP_ACCEPTED;
        bool is_open = tag_pool_job_level(pool, job) > 0;
        bool is_active = strcmp(job->id, golem->job) == 0;
        int rank = 4 * can_sell + 2 * is_open + is_active;
        if (rank > best_rank) {
            best = job;
            best_rank = rank;
        }
    }
    return best;
}
