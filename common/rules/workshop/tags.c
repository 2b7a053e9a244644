/* Pools of tags. Job tags are worked out rather than listed, as job levels have no cap. */
#include "common/rules/workshop/tags.h"

#include <stdio.h>
#include <string.h>

#include "common/rules/workshop/formulas.h"

#define JOB_PREFIX "job_"
#define GUILD_PREFIX "guild_"
#define CLEARED_PREFIX "cleared_"

/* Opens each job whose requirement the pool now meets. True if any opened. */
static bool open_jobs(struct tag_pool *pool, const struct golem *golem)
{
    bool opened = false;
    for (int i = 0; i < pool->catalogue->job_count; i++) {
        const struct job *job = &pool->catalogue->jobs[i];
        if (pool->job_levels[i] > 0)
            continue;
        if (job == pool->form->job || !tag_pool_missing(pool, job->requires)) {
            pool->job_levels[i] = job_level_of(golem_jp_earned(golem, job->id));
            opened = true;
        }
    }
    return opened;
}

struct tag_pool tag_pool_of(const struct catalogue *catalogue, const struct golemist *golemist,
                            const struct golem *golem)
{
    struct tag_pool pool = {.catalogue = catalogue, .golemist = golemist};
    pool.form = golem ? catalogue_find_form(catalogue, golem->form) : NULL;
    /* One job's tags can open another, wherever the two stand in the catalogue. */
    bool may_open_more = pool.form != NULL;
    while (may_open_more)
        may_open_more = open_jobs(&pool, golem);
    return pool;
}

bool tag_pool_has(const struct tag_pool *pool, const char *tag)
{
    if (golemist_has_tag(pool->golemist, tag))
        return true;
    if (!pool->form)
        return false;
    int level = 0;
    const struct job *job = tag_names_job(pool->catalogue, tag, &level);
    return (job && tag_pool_job_level(pool, job) >= level) || word_list_has(pool->form->tags, tag);
}

const char *tag_pool_missing(const struct tag_pool *pool, struct word_list required)
{
    for (int i = 0; i < required.count; i++)
        if (!tag_pool_has(pool, required.words[i]))
            return required.words[i];
    return NULL;
}

int tag_pool_job_level(const struct tag_pool *pool, const struct job *job)
{
    return pool->job_levels[job - pool->catalogue->jobs];
}

struct tag tag_for_job_level(const char *job_id, int level)
{
    struct tag tag;
    (void)snprintf(tag.word, sizeof tag.word, JOB_PREFIX "%s_%d", job_id, level);
    return tag;
}

struct tag tag_for_boon(const struct boon *boon)
{
    struct tag tag;
    (void)snprintf(tag.word, sizeof tag.word, "%s_%s", boon_kind_words[boon->kind], boon->id);
    return tag;
}

struct tag tag_for_guild_rank(const struct guild *guild, int rank)
{
    struct tag tag;
    (void)snprintf(tag.word, sizeof tag.word, GUILD_PREFIX "%s_%d", guild->id, rank);
    return tag;
}

struct tag tag_for_medal(const char *stage_id, int index)
{
    struct tag tag;
    (void)snprintf(tag.word, sizeof tag.word, "medal_%s_%d", stage_id, index + 1);
    return tag;
}

bool tag_names_medal(const struct catalogue *catalogue, const char *tag)
{
    for (int i = 0; i < catalogue->milestone_count; i++) {
        for (int medal = 0; medal < catalogue->milestones[i].medal_count; medal++)
            if (strcmp(tag_for_medal(catalogue->milestones[i].id, medal).word, tag) == 0)
                return true;
    }
    return false;
}

struct tag tag_for_cleared_stage(const char *stage_id)
{
    struct tag tag;
    (void)snprintf(tag.word, sizeof tag.word, CLEARED_PREFIX "%s", stage_id);
    return tag;
}

/* What follows `prefix` in the tag, or NULL if it does not begin so. */
static const char *after_prefix(const char *tag, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(tag, prefix, length) == 0 ? tag + length : NULL;
}

/* Splits "PREFIXid_N". */
static bool split_tag(const char *tag, const char *prefix, char id[WORKSHOP_ID_SIZE], int *level)
{
    const char *rest = after_prefix(tag, prefix);
    const char *separator = rest ? strrchr(rest, '_') : NULL;
    int64_t number = 0;
    if (!separator || separator - rest >= WORKSHOP_ID_SIZE || separator[1] == '0' ||
        !text_to_integer(separator + 1, 1, JOB_MAX_JP, &number))
        return false;
    memcpy(id, rest, (size_t)(separator - rest));
    id[separator - rest] = '\0';
    *level = (int)number;
    return true;
}

const struct job *tag_names_job(const struct catalogue *catalogue, const char *tag, int *level)
{
    char id[WORKSHOP_ID_SIZE];
    return split_tag(tag, JOB_PREFIX, id, level) ? catalogue_find_job(catalogue, id) : NULL;
}

const struct guild *tag_names_guild(const struct catalogue *catalogue, const char *tag, int *rank)
{
    char id[WORKSHOP_ID_SIZE];
    const struct guild *guild = split_tag(tag, GUILD_PREFIX, id, rank)
                                    ? long_game_find_guild(&catalogue->long_game, id)
                                    : NULL;
    return guild && *rank <= guild->rank_count ? guild : NULL;
}

const struct boon *tag_names_boon(const struct catalogue *catalogue, const char *tag)
{
    for (enum boon_kind kind = 0; kind < BOON_KIND_COUNT; kind++) {
        const char *rest = after_prefix(tag, boon_kind_words[kind]);
        if (rest && rest[0] == '_')
            return long_game_find_boon(&catalogue->long_game, kind, rest + 1);
    }
    return NULL;
}

const struct milestone *tag_names_stage(const struct catalogue *catalogue, const char *tag)
{
    const char *id = after_prefix(tag, CLEARED_PREFIX);
    for (int i = 0; i < catalogue->milestone_count; i++) {
        const struct milestone *stage = &catalogue->milestones[i];
        if ((id && strcmp(stage->id, id) == 0) || word_list_has(stage->grants, tag))
            return stage;
    }
    return NULL;
}

bool tag_names_form(const struct catalogue *catalogue, const char *tag)
{
    for (int i = 0; i < catalogue->form_count; i++)
        if (word_list_has(catalogue->forms[i].tags, tag))
            return true;
    return false;
}

/* `reached` marks, by index, the jobs found so far. */
static bool can_meet(const struct catalogue *catalogue, const struct form *form,
                     const bool *reached, struct word_list required)
{
    for (int i = 0; i < required.count; i++) {
        const char *tag = required.words[i];
        int level = 0;
        const struct job *job = tag_names_job(catalogue, tag, &level);
        bool is_barred = job ? !reached[job - catalogue->jobs] : tag_names_form(catalogue, tag);
        if (is_barred && !word_list_has(form->tags, tag))
            return false;
    }
    return true;
}

bool form_can_reach_job(const struct catalogue *catalogue, const struct form *form,
                        const struct job *job)
{
    bool reached[CATALOGUE_MAX_JOBS] = {false};
    reached[form->job - catalogue->jobs] = true;
    for (bool found_more = true; found_more;) {
        found_more = false;
        for (int i = 0; i < catalogue->job_count; i++)
            if (!reached[i] && can_meet(catalogue, form, reached, catalogue->jobs[i].requires))
                reached[i] = found_more = true;
    }
    return reached[job - catalogue->jobs];
}
