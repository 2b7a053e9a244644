/* Shows a Golemist, their golems and their campaign. */
#include "common/codec/golemist/view.h"

#include <string.h>

#include "common/codec/golemist/loadouts.h"
#include "common/codec/golemist/view_parts.h"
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
    return fields_encode(stats_fields, &stats);
}

static void show_job(struct region *region, const struct golem *golem, const char *id,
                     struct golem_view *view)
{
    for (int i = 0; i < view->job_count; i++)
        if (strcmp(view->jobs[i].job, id) == 0)
            return;
    int earned = golem_jp_earned(golem, id);
    REGION_APPEND(
        region, view->jobs, view->job_count,
        (struct job_progress_view){id, job_level_of(earned), golem_jp_left(golem, id), earned});
}

static void show_learning(struct region *region, const struct tag_pool *pool,
                          const struct golem *golem, struct golem_view *view)
{
    const struct catalogue *catalogue = pool->catalogue;
    for (int i = 0; i < catalogue->job_count; i++)
        if (pool->job_levels[i] > 0)
            show_job(region, golem, catalogue->jobs[i].id, view);
    for (int i = 0; i < golem->job_count; i++)
        show_job(region, golem, golem->jobs[i].id, view);
    for (int i = 0; i < golem->learned_count; i++) {
        const struct learned *learned = &golem->learned[i];
        struct word_list *list = &view->sleeping;
        if (learned->kind == LESSON_BOOST && catalogue_find_boost(catalogue, learned->id))
            list = &view->boosts;
        if (learned->kind == LESSON_SKILL && catalogue_find_skill(catalogue, learned->id))
            list = &view->skills;
        if (learned->kind == LESSON_ABILITY &&
            definitions_find_ability(catalogue->definitions, learned->id))
            list = &view->abilities;
        word_list_append(region, list, learned->id);
    }
}

static struct word_list show_tags(struct region *region, const struct tag_pool *pool)
{
    struct word_list tags = {0};
    for (int i = 0; i < pool->golemist->tag_count; i++)
        word_list_append(region, &tags, pool->golemist->tags[i].word);
    for (int i = 0; pool->form && i < pool->form->tags.count; i++)
        if (!golemist_has_tag(pool->golemist, pool->form->tags.words[i]))
            word_list_append(region, &tags, pool->form->tags.words[i]);
    for (int i = 0; i < pool->catalogue->job_count; i++) {
        for (int level = 1; level <= pool->job_levels[i] && level <= LISTED_JOB_LEVELS; level++) {
            struct tag tag = tag_for_job_level(pool->catalogue->jobs[i].id, level);
            word_list_append(region, &tags, region_copy_text(region, tag.word));
        }
    }
    return tags;
}

static void show_long_game(const struct catalogue *catalogue, const struct golemist *golemist,
                           const struct golem *golem, struct golem_view *view)
{
    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    view->has_life = stage && feature_is_open(catalogue, golemist, FEATURE_AGE);
    if (view->has_life)
        view->life = (struct life_view){
            .stage = stage->id,
            .age = golem->age,
            .battles_left = golem_life_left(catalogue, golem),
            .restore_price = life_restore_price(catalogue, golem),
            .restore_age = catalogue->long_game.life.restore_age,
            .fatigue = golem->fatigue,
            .stamina = life_stamina(catalogue, golemist),
            .is_ending = golem_is_ending(catalogue, golem),
            .is_old = life_check_old(catalogue, golem) == WORKSHOP_ACCEPTED,
        };
    const struct errand *errand = golem_errand(catalogue, golem);
    view->has_errand = errand != NULL;
    if (errand) {
        const struct errand_progress *round = &golem->errand;
        int left = errand->battles - round->battles;
        view->errand = (struct errand_progress_view){errand->id, left > 1 ? left : 1, round->gold,
                                                     round->xp, round->jp};
    }
}

static struct golem_view show_golem(struct region *region, const struct catalogue *catalogue,
                                    const struct golemist *golemist, const struct golem *golem)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    const struct job *job = golem_active_job(catalogue, golem);
    struct golem_view view = {
        .id = golem->id,
        .name = golem->name,
        .form = golem->form,
        .job = job ? job->id : golem->job,
        .role = job ? job->role : NULL,
        .level = golem->level,
        .xp = golem->xp,
        .xp_next = xp_to_next_level(golem->level),
        .battles = golem->battles,
        .spirit = spirit_cost(catalogue, golem),
        .generation = golem->generation,
        .tags = show_tags(region, &pool),
        .stats = golem_stats(catalogue, golem),
        .heritage = show_whole_points(golem->heritage),
        .is_asleep = golem_is_asleep(catalogue, golem),
        .has_heritage = golem->generation > 1,
    };
    memcpy(view.gear, golem->gear, sizeof view.gear);
    memcpy(view.rings, golem->rings, sizeof view.rings);
    show_learning(region, &pool, golem, &view);
    show_loadout(region, catalogue, golemist, golem, &view);
    show_long_game(catalogue, golemist, golem, &view);
    return view;
}

struct json *golem_view(const struct catalogue *catalogue, const struct golemist *golemist,
                        const struct golem *golem)
{
    struct region region = {0};
    struct golem_view view = show_golem(&region, catalogue, golemist, golem);
    return fields_encode_and_free(golem_view_fields, &view, &region);
}

struct json *golemist_view(const struct catalogue *catalogue, const struct golemist *golemist,
                           const char *name)
{
    struct region region = {0};
    struct golemist_view view = {
        .name = name,
        .next_stage = show_next_stage(catalogue, golemist),
        .level = golemist_level(golemist),
        .gold = golemist->gold,
        .battles = golemist->battles,
        .party_size = party_size_limit(catalogue, golemist),
        .spirit = spirit_cost_of(catalogue, golemist, golemist->party, golemist->party_count),
        .spirit_cap = spirit_cap(catalogue, golemist),
        .items = golemist->stacks,
        .item_count = golemist->stack_count,
        .party_count = golemist->party_count,
        .is_finished = campaign_is_finished(catalogue, golemist),
    };
    memcpy(view.party, golemist->party, sizeof view.party);
    for (int i = 0; i < golemist->tag_count; i++)
        word_list_append(&region, &view.tags, golemist->tags[i].word);
    for (enum feature_kind kind = 0; kind < FEATURE_COUNT; kind++)
        if (feature_is_open(catalogue, golemist, kind))
            view.features[view.feature_count++] = kind;
    for (int i = 0; i < golemist->golem_count; i++)
        REGION_APPEND(&region, view.golems, view.golem_count,
                      show_golem(&region, catalogue, golemist, &golemist->golems[i]));
    return fields_encode_and_free(golemist_view_fields, &view, &region);
}

struct json *golemist_party_view(const struct golemist *golemist)
{
    return fields_encode(FIELDS({ARRAY(golemist, party, party_count)}), golemist);
}

struct json *campaign_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct campaign_view view = {
        .next_stage = show_next_stage(catalogue, golemist),
        .is_finished = campaign_is_finished(catalogue, golemist),
        .stages = show_stages(&region, &pool, ""),
    };
    return fields_encode_and_free(campaign_view_fields, &view, &region);
}
