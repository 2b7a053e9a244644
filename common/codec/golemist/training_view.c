/* Shows the jobs, lessons and rings that a golem could take. */
#include "common/codec/golemist/loadouts.h"
#include "common/codec/golemist/view.h"
#include "common/codec/golemist/view_parts.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/training.h"

static struct lesson_offer offer_lesson(struct region *region, const struct tag_pool *pool,
                                        const struct golem *golem, const struct job *job,
                                        const struct lesson *lesson)
{
    struct lesson_offer offer = {
        .id = lesson_id(lesson),
        .name = lesson_name(lesson),
        .kind = lesson_kind(lesson),
        .jp_cost = lesson_jp_cost(lesson),
        .requires = show_requirement(region, pool, lesson->requires),
        .refusal = training_check_lesson(pool, golem, job, lesson),
        .is_known = golem_knows(golem, lesson_id(lesson)),
    };
    offer.has_after = lesson->boost && !offer.is_known;
    if (offer.has_after)
        offer.after = golem_stats_with_boost(pool->catalogue, golem, lesson->boost);
    return offer;
}

static struct job_offer offer_job(struct region *region, const struct tag_pool *pool,
                                  const struct golem *golem, const struct job *job)
{
    struct job_offer offer = {
        .job = job->id,
        .name = job->name,
        .tier = job->tier,
        .level = tag_pool_job_level(pool, job),
        .jp = golem_jp_left(golem, job->id),
        .jp_to_next_level = JOB_JP_PER_LEVEL - golem_jp_earned(golem, job->id) % JOB_JP_PER_LEVEL,
        .is_open = tag_pool_job_level(pool, job) > 0,
        .requires = show_requirement(region, pool, job->requires),
        .after = golem_stats_in_job(pool->catalogue, golem, job),
    };
    struct golem changed = *golem;
    text_copy(changed.job, sizeof changed.job, job->id);
    offer.change = show_kit_change(region, pool->catalogue, golem, &changed);
    for (int i = 0; i < job->lesson_count; i++)
        REGION_APPEND(region, offer.lessons, offer.lesson_count,
                      offer_lesson(region, pool, golem, job, &job->lessons[i]));
    return offer;
}

static void offer_ring(struct region *region, const struct catalogue *catalogue,
                       const struct golem *golem, int slot, const char *id,
                       struct golem_offers *offers)
{
    REGION_APPEND(region, offers->rings, offers->ring_count,
                  (struct ring_offer){slot, id, golem_stats_with_ring(catalogue, golem, slot, id)});
}

static struct golem_offers offer_to_golem(struct region *region, const struct catalogue *catalogue,
                                          const struct golemist *golemist,
                                          const struct golem *golem)
{
    struct golem_offers offers = {.golem = golem->id};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (!pool.form)
        return offers;
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (tag_pool_job_level(&pool, job) > 0 || form_can_reach_job(catalogue, pool.form, job))
            REGION_APPEND(region, offers.jobs, offers.job_count,
                          offer_job(region, &pool, golem, job));
    }
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        for (int i = 0; i < catalogue->ring_count; i++) {
            const char *id = catalogue->rings[i].id;
            if (golemist_held(golemist, id) > 0 && !golem_wears(golem, id))
                offer_ring(region, catalogue, golem, slot, id, &offers);
        }
        if (golem->rings[slot][0])
            offer_ring(region, catalogue, golem, slot, NULL, &offers);
    }
    return offers;
}

struct json *golem_options_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                const struct golem *only)
{
    struct region region = {0};
    struct golem_options_view view = {0};
    for (int i = 0; i < golemist->golem_count; i++) {
        if (!only || only == &golemist->golems[i])
            REGION_APPEND(&region, view.golems, view.golem_count,
                          offer_to_golem(&region, catalogue, golemist, &golemist->golems[i]));
    }
    return fields_encode_and_free(golem_options_view_fields, &view, &region);
}
