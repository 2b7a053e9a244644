/* Tags decide every requirement: a thing is open when all the tags that it requires are in the
 * pool. A Golemist's pool is their personal tags. A golem's adds its form's, and `job_ID_N` for
 * each level N of each job that is open to it. */
#pragma once

#include "common/rules/workshop/golemist.h"

/* Borrows what it was made from, and is out of date once that changes. */
struct tag_pool {
    const struct catalogue *catalogue;
    const struct golemist *golemist;
    const struct form *form;            /* NULL in a Golemist's pool */
    int job_levels[CATALOGUE_MAX_JOBS]; /* by the job's index; 0 while it is not open */
};

/* The pool of `golem`, or of the Golemist when it is NULL. */
struct tag_pool tag_pool_of(const struct catalogue *catalogue, const struct golemist *golemist,
                            const struct golem *golem);

bool tag_pool_has(const struct tag_pool *pool, const char *tag);

/* The first required tag that the pool lacks, or NULL when the requirement is met. */
const char *tag_pool_missing(const struct tag_pool *pool, struct word_list required);

/* The golem's level in a job of the pool's catalogue, or 0 while the job is not open to it. */
int tag_pool_job_level(const struct tag_pool *pool, const struct job *job);

struct tag tag_for_job_level(const char *job_id, int level);
struct tag tag_for_boon(const struct boon *boon);
struct tag tag_for_guild_rank(const struct guild *guild, int rank);
struct tag tag_for_cleared_stage(const char *stage_id);
struct tag tag_for_medal(const char *stage_id, int index); /* from 0: `medal_ID_1` */

/* The job and level that a `job_ID_N` tag stands for, or NULL for any other tag. */
const struct job *tag_names_job(const struct catalogue *catalogue, const char *tag, int *level);

/* The stage whose win gives this tag, or NULL. */
const struct milestone *tag_names_stage(const struct catalogue *catalogue, const char *tag);

/* The perk or upgrade, or the guild and rank (from 1), that a tag stands for; or NULL. */
const struct boon *tag_names_boon(const struct catalogue *catalogue, const char *tag);
const struct guild *tag_names_guild(const struct catalogue *catalogue, const char *tag, int *rank);

/* Whether it stands for one of some stage's medals. */
bool tag_names_medal(const struct catalogue *catalogue, const char *tag);

/* Whether some form gives this tag. */
bool tag_names_form(const struct catalogue *catalogue, const char *tag);

/* Whether a golem of this form can open the job one day, given the levels and the Golemist's tags.
 */
bool form_can_reach_job(const struct catalogue *catalogue, const struct form *form,
                        const struct job *job);
