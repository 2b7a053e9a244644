/* Finds a golem's way through the job tree. */
#pragma once

#include "common/rules/workshop/tags.h"

/* The job of the highest tier in that role that the form can reach, or NULL. */
const struct job *career_peak(const struct catalogue *catalogue, const struct form *form,
                              const char *role);

/* The open job in which the golem of this pool must earn JP next to reach `goal`: the goal itself
 * once that is open. NULL when something other than JP is in the way. */
const struct job *career_next_job(const struct tag_pool *pool, const struct job *goal);
