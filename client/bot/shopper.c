/* Turns the planner's steps into requests, and keeps a copy of the Golemist in step with them. */
#include "client/bot/shopper.h"

#include "common/codec/golemist/stored.h"
#include "common/content/content.h"
#include "common/rules/workshop/campaign.h"

static void on_content(void *context, const struct json *result)
{
    struct shopper *shopper = context;
    struct buffer faults = {0};
    shopper->schemas = schemas_load();
    shopper->content = content_from_json(shopper->schemas, result, &faults);
    if (!shopper->content) {
        caller_fail(shopper->caller, "The arena's content could not be read: %s",
                    buffer_text(&faults));
    }
    buffer_free(&faults);
}

static void on_export(void *context, const struct json *result)
{
    struct shopper *shopper = context;
    struct problem problem;
    shopper->golemist =
        golemist_from_export(shopper->schemas, &shopper->content->catalogue, result, &problem);
    if (!shopper->golemist)
        caller_fail(shopper->caller, "Its Golemist could not be read: %s", problem.text);
}

static void on_step_taken(void *context, const struct json *result)
{
    (void)result;
    struct shopper *shopper = context;
    shopper->was_refused = planner_apply(&shopper->content->catalogue, shopper->golemist,
                                         &shopper->step) != WORKSHOP_ACCEPTED;
}

static bool on_step_refused(void *context, const char *reason)
{
    (void)reason;
    struct shopper *shopper = context;
    shopper->was_refused = true;
    return true;
}

/* Fills in the parameters of the step's request, and returns its method. */
static const char *describe_step(const struct shopper *shopper, struct json *params)
{
    const struct plan_step *step = &shopper->step;
    if (step->kind != PLAN_BUY)
        json_add_integer(params, "golem", step->golem_id);
    switch (step->kind) {
    case PLAN_LEARN: {
        const struct job *job = catalogue_find_job(&shopper->content->catalogue, step->job);
        json_add_string(params, lesson_kind_words[lesson_kind(job_find_lesson(job, step->id))],
                        step->id);
        json_add_string(params, "job", step->job);
        return "golem.learn";
    }
    case PLAN_CHANGE_JOB:
        json_add_string(params, "job", step->job);
        return "golem.set_job";
    case PLAN_EQUIP:
        json_add_string(params, loadout_part_words[step->amount], step->id);
        return "loadout.set";
    case PLAN_WEAR:
        json_add_string(params, "ring", step->id);
        json_add_integer(params, "slot", step->amount);
        return "golem.equip";
    default:
        json_add_string(params, "item", step->id);
        json_add_integer(params, step->kind == PLAN_BUY ? "count" : "level", step->amount);
        return "shop.buy";
    }
}

bool shopper_think(struct shopper *shopper)
{
    static const struct caller_handler content_handler = {.accepted = on_content};
    static const struct caller_handler export_handler = {.accepted = on_export};
    static const struct caller_handler step_handler = {on_step_taken, on_step_refused, true};
    if (!shopper->content)
        return caller_send(shopper->caller, "content.get", NULL, &content_handler, shopper);
    if (!shopper->golemist)
        return caller_send(shopper->caller, "golemist.export", NULL, &export_handler, shopper);
    if (shopper->was_refused ||
        !planner_next_step(&shopper->content->catalogue, shopper->golemist, NULL, &shopper->step))
        return false;
    struct json *params = json_new_object();
    const char *method = describe_step(shopper, params);
    return caller_send(shopper->caller, method, params, &step_handler, shopper);
}

void shopper_forget(struct shopper *shopper)
{
    golemist_free(shopper->golemist);
    shopper->golemist = NULL;
    shopper->was_refused = false;
}

bool shopper_has_finished_campaign(const struct shopper *shopper)
{
    return campaign_is_finished(&shopper->content->catalogue, shopper->golemist);
}

void shopper_close(struct shopper *shopper)
{
    shopper_forget(shopper);
    content_release(shopper->content);
    schemas_free(shopper->schemas);
}
