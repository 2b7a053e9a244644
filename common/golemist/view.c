/* Shows a Golemist and their golems. */
#include "common/golemist/view.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/golemist/stored.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"

/* Job levels have no cap, but a reply must have one. Higher levels still count. */
enum {
    LISTED_JOB_LEVELS = 100
};

struct json *stats_view(struct stats stats)
{
    struct json *view = json_new_object();
    for (int stat = 0; stat < STAT_COUNT; stat++)
        json_add_integer(view, stat_words[stat], stats.of[stat]);
    return view;
}

char *tag_in_words(const struct catalogue *catalogue, const char *tag)
{
    int level = 0;
    const struct job *job = tag_names_job(catalogue, tag, &level);
    if (job)
        return memory_format("%s %d", job->name, level);
    const struct milestone *stage = tag_names_stage(catalogue, tag);
    if (stage)
        return memory_format("a win at %s", stage->name);
    char *words = memory_format(tag_names_form(catalogue, tag) ? "a %s form" : "%s", tag);
    for (char *letter = words; *letter; letter++) {
        if (*letter == '_')
            *letter = ' ';
    }
    return words;
}

void view_add_requirement(struct json *view, const struct tag_pool *pool, struct word_list required)
{
    struct json *tags = json_add_array(view, "requires");
    for (int i = 0; i < required.count; i++) {
        struct json *tag = json_add_object(tags, NULL);
        char *text = tag_in_words(pool->catalogue, required.words[i]);
        json_add_string(tag, "tag", required.words[i]);
        json_add_string(tag, "text", text);
        json_add_boolean(tag, "met", tag_pool_has(pool, required.words[i]));
        free(text);
        int level = 0;
        const struct job *job = tag_names_job(pool->catalogue, required.words[i], &level);
        if (job)
            json_add_string(tag, "job", job->id);
    }
}

void view_add_refusal(struct json *view, enum workshop_refusal refusal)
{
    json_add_string(view, "refusal",
                    refusal == WORKSHOP_ACCEPTED ? NULL : workshop_refusal_word(refusal));
}

static void add_job(struct json *jobs, const struct golem *golem, const char *id)
{
    struct json *job = json_add_object(jobs, id);
    json_add_integer(job, "level", job_level_of(golem_jp_earned(golem, id)));
    json_add_integer(job, "jp", golem_jp_left(golem, id));
    json_add_integer(job, "jp_earned", golem_jp_earned(golem, id));
}

static void add_jobs(struct json *view, const struct tag_pool *pool, const struct golem *golem)
{
    struct json *jobs = json_add_object(view, "jobs");
    for (int i = 0; i < pool->catalogue->job_count; i++) {
        if (pool->job_levels[i] > 0)
            add_job(jobs, golem, pool->catalogue->jobs[i].id);
    }
    for (int i = 0; i < golem->job_count; i++) {
        if (!json_get(jobs, golem->jobs[i].id))
            add_job(jobs, golem, golem->jobs[i].id);
    }
}

static void add_tags(struct json *view, const struct tag_pool *pool)
{
    struct json *tags = json_add_array(view, "tags");
    for (int i = 0; i < pool->golemist->tag_count; i++)
        json_add_string(tags, NULL, pool->golemist->tags[i].word);
    for (int i = 0; pool->form && i < pool->form->tags.count; i++) {
        if (!golemist_has_tag(pool->golemist, pool->form->tags.words[i]))
            json_add_string(tags, NULL, pool->form->tags.words[i]);
    }
    for (int i = 0; i < pool->catalogue->job_count; i++) {
        for (int level = 1; level <= pool->job_levels[i] && level <= LISTED_JOB_LEVELS; level++) {
            struct tag tag = tag_for_job_level(pool->catalogue->jobs[i].id, level);
            json_add_string(tags, NULL, tag.word);
        }
    }
}

static void add_learned(struct json *view, const struct catalogue *catalogue,
                        const struct golem *golem)
{
    struct json *abilities = json_add_array(view, "abilities");
    struct json *boosts = json_add_array(view, "boosts");
    struct json *sleeping = json_add_array(view, "sleeping");
    for (int i = 0; i < golem->learned_count; i++) {
        const char *id = golem->learned[i].id;
        struct json *list = NULL;
        if (golem->learned[i].is_boost)
            list = catalogue_find_boost(catalogue, id) ? boosts : sleeping;
        else
            list = definitions_find_ability(catalogue->definitions, id) ? abilities : sleeping;
        json_add_string(list, NULL, id);
    }
}

struct json *golem_view(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    const struct job *job = golem_active_job(catalogue, golem);
    struct json *view = json_new_object();
    json_add_integer(view, "id", golem->id);
    json_add_string(view, "name", golem->name);
    json_add_string(view, "form", golem->form);
    json_add_boolean(view, "asleep", golem_is_asleep(catalogue, golem));
    json_add_integer(view, "level", golem->level);
    json_add_integer(view, "xp", golem->xp);
    json_add_integer(view, "xp_next", xp_to_next_level(golem->level));
    json_add_integer(view, "battles", golem->battles);
    json_add_string(view, "job", job ? job->id : golem->job);
    json_add_string(view, "role", job ? job->role : NULL);
    add_jobs(view, &pool, golem);
    add_learned(view, catalogue, golem);
    golem_add_equipment(view, golem);
    json_add(view, "stats", stats_view(golem_stats(catalogue, golem)));
    add_tags(view, &pool);
    return view;
}

struct json *golemist_view(const struct catalogue *catalogue, const struct golemist *golemist,
                           const char *name)
{
    const struct milestone *next = campaign_next_stage(catalogue, golemist);
    struct json *view = json_new_object();
    json_add_string(view, "name", name);
    json_add_integer(view, "level", golemist_level(golemist));
    json_add_string(view, "next_stage", next ? next->id : NULL);
    json_add_boolean(view, "finished", campaign_is_finished(catalogue, golemist));
    golemist_add_belongings(view, golemist);
    json_add_integer(view, "party_size", catalogue->party_size);
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < golemist->golem_count; i++)
        json_add(golems, NULL, golem_view(catalogue, golemist, &golemist->golems[i]));
    return view;
}
