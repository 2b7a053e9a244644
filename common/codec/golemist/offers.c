/* The jobs, lessons, rings, forms and stages on offer. */
#include "common/codec/golemist/offers.h"

#include "common/codec/golemist/view.h"
#include "common/rules/workshop/campaign.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/training.h"

static void add_lesson(struct json *lessons, const struct tag_pool *pool, const struct golem *golem,
                       const struct job *job, const struct lesson *lesson)
{
    bool is_known = golem_knows(golem, lesson_id(lesson));
    struct json *view = json_add_object(lessons, NULL);
    json_add_string(view, "id", lesson_id(lesson));
    json_add_string(view, "kind", lesson->boost ? "boost" : "ability");
    json_add_string(view, "name", lesson_name(lesson));
    json_add_integer(view, "jp_cost", lesson_jp_cost(lesson));
    json_add_boolean(view, "known", is_known);
    view_add_requirement(view, pool, lesson->requires);
    view_add_refusal(view, training_check_lesson(pool, golem, job, lesson));
    if (lesson->boost && !is_known)
        json_add(view, "after",
                 stats_view(golem_stats_with_boost(pool->catalogue, golem, lesson->boost)));
}

static void add_job(struct json *jobs, const struct tag_pool *pool, const struct golem *golem,
                    const struct job *job)
{
    struct json *view = json_add_object(jobs, NULL);
    json_add_string(view, "job", job->id);
    json_add_string(view, "name", job->name);
    json_add_integer(view, "tier", job->tier);
    json_add_boolean(view, "open", tag_pool_job_level(pool, job) > 0);
    json_add_integer(view, "level", tag_pool_job_level(pool, job));
    json_add_integer(view, "jp", golem_jp_left(golem, job->id));
    json_add_integer(view, "jp_to_next_level",
                     JOB_JP_PER_LEVEL - golem_jp_earned(golem, job->id) % JOB_JP_PER_LEVEL);
    view_add_requirement(view, pool, job->requires);
    json_add(view, "after", stats_view(golem_stats_in_job(pool->catalogue, golem, job)));
    struct json *lessons = json_add_array(view, "lessons");
    for (int i = 0; i < job->lesson_count; i++)
        add_lesson(lessons, pool, golem, job, &job->lessons[i]);
}

static void add_ring(struct json *rings, const struct catalogue *catalogue,
                     const struct golem *golem, int slot, const char *id)
{
    struct json *view = json_add_object(rings, NULL);
    json_add_integer(view, "slot", slot);
    json_add_string(view, "ring", id);
    json_add(view, "after", stats_view(golem_stats_with_ring(catalogue, golem, slot, id)));
}

static void add_rings(struct json *rings, const struct catalogue *catalogue,
                      const struct golemist *golemist, const struct golem *golem)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        for (int i = 0; i < catalogue->ring_count; i++) {
            const char *id = catalogue->rings[i].id;
            if (golemist_held(golemist, id) > 0 && !golem_wears(golem, id))
                add_ring(rings, catalogue, golem, slot, id);
        }
        if (golem->rings[slot][0])
            add_ring(rings, catalogue, golem, slot, NULL);
    }
}

static void add_golem_options(struct json *golems, const struct catalogue *catalogue,
                              const struct golemist *golemist, const struct golem *golem)
{
    struct json *view = json_add_object(golems, NULL);
    json_add_integer(view, "golem", golem->id);
    struct json *jobs = json_add_array(view, "jobs");
    struct json *rings = json_add_array(view, "rings");
    struct tag_pool pool = tag_pool_of(catalogue, golemist, golem);
    if (!pool.form)
        return;
    for (int i = 0; i < catalogue->job_count; i++) {
        const struct job *job = &catalogue->jobs[i];
        if (tag_pool_job_level(&pool, job) > 0 || form_can_reach_job(catalogue, pool.form, job))
            add_job(jobs, &pool, golem, job);
    }
    add_rings(rings, catalogue, golemist, golem);
}

struct json *golem_options_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                const struct golem *only)
{
    struct json *view = json_new_object();
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < golemist->golem_count; i++) {
        if (!only || only == &golemist->golems[i])
            add_golem_options(golems, catalogue, golemist, &golemist->golems[i]);
    }
    return view;
}

static void add_form(struct json *forms, const struct tag_pool *pool, const struct form *form)
{
    const struct catalogue *catalogue = pool->catalogue;
    struct json *view = json_add_object(forms, NULL);
    json_add_string(view, "form", form->id);
    json_add_string(view, "name", form->name);
    view_add_requirement(view, pool, form->requires);
    view_add_refusal(view, foundry_check_forge(catalogue, pool->golemist, form));
    json_add(view, "stats", stats_view(foundry_stats(catalogue, pool->golemist, form)));
    json_add_string(view, "job", form->job->id);
    struct json *jobs = json_add_array(view, "jobs");
    for (int i = 0; i < catalogue->job_count; i++) {
        if (form_can_reach_job(catalogue, form, &catalogue->jobs[i]))
            json_add_string(jobs, NULL, catalogue->jobs[i].id);
    }
    struct json *gifts = json_add_array(view, "abilities");
    for (int i = 0; i < form->gift_count; i++)
        json_add_string(gifts, NULL, form->gifts[i]->id);
}

struct json *foundry_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct json *view = json_new_object();
    json_add_integer(view, "level", foundry_level(catalogue, golemist));
    json_add_integer(view, "berths", estate_berths(catalogue, golemist));
    view_add_hall(view, "hall", golemist);
    struct json *forms = json_add_array(view, "forms");
    for (int i = 0; i < catalogue->form_count; i++)
        add_form(forms, &pool, &catalogue->forms[i]);
    return view;
}

struct json *campaign_view(const struct catalogue *catalogue, const struct golemist *golemist)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    const struct milestone *next = campaign_next_stage(catalogue, golemist);
    struct json *view = json_new_object();
    json_add_string(view, "next_stage", next ? next->id : NULL);
    json_add_boolean(view, "finished", campaign_is_finished(catalogue, golemist));
    view_add_stages(json_add_array(view, "stages"), &pool, NULL);
    return view;
}
