/* Walks the job tree by its tags. */
#include "common/planner/careers.h"

#include <string.h>

static bool form_has_tag(const struct form *form, const char *tag)
{
    for (int i = 0; i < form->tags.count; i++) {
        if (strcmp(form->tags.words[i], tag) == 0)
            return true;
    }
    return false;
}

static bool only_other_forms_have(const struct catalogue *catalogue, const struct form *form,
                                  const char *tag)
{
    for (int i = 0; i < catalogue->form_count; i++) {
        if (form_has_tag(&catalogue->forms[i], tag))
            return !form_has_tag(form, tag);
    }
    return false;
}

static bool can_meet(const struct catalogue *catalogue, const struct form *form,
                     const bool *possible, struct word_list required)
{
    for (int i = 0; i < required.count; i++) {
        int level = 0;
        const struct job *earlier = tag_names_job(catalogue, required.words[i], &level);
        if (earlier != NULL ? !possible[earlier - catalogue->jobs]
                            : only_other_forms_have(catalogue, form, required.words[i]))
            return false;
    }
    return true;
}

bool career_is_possible(const struct catalogue *catalogue, const struct form *form,
                        const struct job *job)
{
    bool possible[CATALOGUE_MAX_JOBS] = {false};
    possible[form->job - catalogue->jobs] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < catalogue->job_count; i++) {
            if (!possible[i] && can_meet(catalogue, form, possible, catalogue->jobs[i].requires))
                possible[i] = has_grown = true;
        }
    }
    return possible[job - catalogue->jobs];
}

const struct job *career_peak(const struct catalogue *catalogue, const struct form *form,
                              const char *role)
{
    const struct job *peak = NULL;
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (strcmp(job->role, role) == 0 && (peak == NULL || job->tier > peak->tier) &&
            career_is_possible(catalogue, form, job))
            peak = job;
    }
    return peak;
}

const struct job *career_next_job(const struct tag_pool *pool, const struct job *goal)
{
    const struct job *job = goal;
    for (int depth = 0; job != NULL && depth < pool->catalogue->job_count; depth++) {
        if (tag_pool_job_level(pool, job) > 0)
            return job;
        int level = 0;
        const char *missing = tag_pool_missing(pool, job->requires);
        job = missing != NULL ? tag_names_job(pool->catalogue, missing, &level) : NULL;
    }
    return NULL;
}
