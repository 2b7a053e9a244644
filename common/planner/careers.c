/* Walks the job tree by its tags. */
#include "common/planner/careers.h"

#include <string.h>

const struct job *career_peak(const struct catalogue *catalogue, const struct form *form,
                              const char *role)
{
    const struct job *peak = NULL;
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (strcmp(job->role, role) == 0 && (peak == NULL || job->tier > peak->tier) &&
            form_can_reach_job(catalogue, form, job))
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
