/* Shows a Golemist and their golems. */
#include "common/codec/golemist/view.h"

#include "common/codec/golemist/stored.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/spirit.h"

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

struct json *heritage_view(struct stats hundredths)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        hundredths.of[stat] = (int16_t)growth_over(hundredths.of[stat], 1);
    return stats_view(hundredths);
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

static void add_life(struct json *view, const struct catalogue *catalogue,
                     const struct golemist *golemist, const struct golem *golem)
{
    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    if (!stage || !feature_is_open(catalogue, golemist, FEATURE_AGE)) {
        json_add_null(view, "life");
        return;
    }
    struct json *life = json_add_object(view, "life");
    json_add_string(life, "stage", stage->id);
    json_add_integer(life, "age", golem->age);
    json_add_integer(life, "battles_left", golem_life_left(catalogue, golem));
    json_add_boolean(life, "ending", golem_is_ending(catalogue, golem));
    json_add_integer(life, "restore_price", life_restore_price(catalogue, golem));
    json_add_integer(life, "restore_age", catalogue->long_game.life.restore_age);
    json_add_integer(life, "fatigue", golem->fatigue);
    json_add_integer(life, "stamina", life_stamina(catalogue, golemist));
    json_add_boolean(life, "old", life_check_old(catalogue, golem) == WORKSHOP_ACCEPTED);
}

static void add_long_game(struct json *view, const struct catalogue *catalogue,
                          const struct golemist *golemist, const struct golem *golem)
{
    json_add_integer(view, "spirit", spirit_cost(catalogue, golem));
    json_add_integer(view, "generation", golem->generation);
    if (golem->generation > 1)
        json_add(view, "heritage", heritage_view(golem->heritage));
    add_life(view, catalogue, golemist, golem);
    const struct errand *errand = golem_errand(catalogue, golem);
    struct json *round = json_add(view, "errand", errand ? json_new_object() : json_new_null());
    if (errand) {
        int left = errand->battles - golem->errand.battles;
        json_add_string(round, "id", errand->id);
        json_add_integer(round, "battles_left", left > 1 ? left : 1);
        json_add_integer(round, "gold", golem->errand.gold);
        json_add_integer(round, "xp", golem->errand.xp);
        json_add_integer(round, "jp", golem->errand.jp);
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
    add_long_game(view, catalogue, golemist, golem);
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
    json_add_integer(view, "party_size", party_size_limit(catalogue, golemist));
    json_add_integer(view, "spirit",
                     spirit_cost_of(catalogue, golemist, golemist->party, golemist->party_count));
    int cap = spirit_cap(catalogue, golemist);
    json_add(view, "spirit_cap", cap > 0 ? json_new_integer(cap) : json_new_null());
    struct json *features = json_add_array(view, "features");
    for (enum feature_kind kind = 0; kind < FEATURE_COUNT; kind++) {
        if (feature_is_open(catalogue, golemist, kind))
            json_add_string(features, NULL, feature_words[kind]);
    }
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < golemist->golem_count; i++)
        json_add(golems, NULL, golem_view(catalogue, golemist, &golemist->golems[i]));
    return view;
}
