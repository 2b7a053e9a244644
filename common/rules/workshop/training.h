/* Jobs: changing them, and spending their JP. `golem` is always one of `golemist`'s. */
#pragma once

#include "common/rules/workshop/refusal.h"
#include "common/rules/workshop/tags.h"

/* Whether the job, which may be NULL, is open to the golem whose pool this is. */
MUST_USE enum workshop_refusal training_check_job(const struct tag_pool *pool,
                                                  const struct job *job);

MUST_USE enum workshop_refusal training_change_job(const struct catalogue *catalogue,
                                                   const struct golemist *golemist,
                                                   struct golem *golem, const char *job_id);

/* Whether the golem, whose pool this is, could buy one of the job's lessons now. */
MUST_USE enum workshop_refusal training_check_lesson(const struct tag_pool *pool,
                                                     const struct golem *golem,
                                                     const struct job *job,
                                                     const struct lesson *lesson);

/* Buys a lesson with the JP of a job that is open, whether active or not. */
MUST_USE enum workshop_refusal training_learn(const struct catalogue *catalogue,
                                              const struct golemist *golemist, struct golem *golem,
                                              const char *job_id, const char *id);

/* The job to buy a lesson from when none is named: one that can sell it now, or else the one that
 * comes closest, with the active job first. NULL if no job teaches it. */
const struct job *training_find_teacher(const struct tag_pool *pool, const struct golem *golem,
                                        const char *id);
