/* golem.*: one golem's name, job, lessons, rings, oil and old age. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/training.h"
#include "server/api/workshop/workshop_call.h"

static void handle_options(void *context, struct call *call)
{
    struct workshop_call work;
    if (workshop_call_to_read(&work, context, call))
        call_reply(call, golem_options_view(work.catalogue, work.golemist, work.golem));
}

static void handle_rename(void *context, struct call *call)
{
    struct workshop_call work;
    char name[NAME_SIZE];
    if (!workshop_call_to_change(&work, context, call) ||
        !workshop_call_read_name(&work, json_get_string(work.params, "name", ""), name))
        return;
    foundry_rename(work.golem, name);
    workshop_call_commit_golem(&work, work.golem);
}

static void handle_set_job(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    const struct job *job =
        catalogue_find_job(work.catalogue, json_get_string(work.params, "job", ""));
    if (!job) {
        workshop_call_refuse(&work, WORKSHOP_REFUSED_UNKNOWN_JOB);
        return;
    }
    enum workshop_refusal refusal =
        training_change_job(work.catalogue, work.golemist, work.golem, job->id);
    if (workshop_call_accepts_tagged(&work, refusal, work.golem, job->requires))
        workshop_call_commit_change(&work);
}

static void learn(const struct workshop_call *work, const char *id, enum lesson_kind kind)
{
    struct tag_pool pool = tag_pool_of(work->catalogue, work->golemist, work->golem);
    const char *job_id = json_get_string(work->params, "job", NULL);
    const struct job *job = job_id ? catalogue_find_job(work->catalogue, job_id)
                                   : training_find_teacher(&pool, work->golem, id);
    const struct lesson *lesson = job ? job_find_lesson(job, id) : NULL;
    if (!lesson || lesson_kind(lesson) != kind) {
        workshop_call_refuse(work, job_id && !job ? WORKSHOP_REFUSED_UNKNOWN_JOB
                                                  : WORKSHOP_REFUSED_NOT_TAUGHT);
        return;
    }
    struct word_list required =
        tag_pool_job_level(&pool, job) > 0 ? lesson->requires : job->requires;
    enum workshop_refusal refusal =
        training_learn(work->catalogue, work->golemist, work->golem, job->id, id);
    if (workshop_call_accepts_tagged(work, refusal, work->golem, required))
        workshop_call_commit_change(work);
}

static void handle_learn(void *context, struct call *call)
{
    enum lesson_kind given = LESSON_ABILITY;
    int count = 0;
    for (enum lesson_kind kind = 0; kind < LESSON_KIND_COUNT; kind++) {
        if (json_get(call->params, lesson_kind_words[kind])) {
            given = kind;
            count++;
        }
    }
    if (count != 1) {
        call_refuse_field(call, "ability", "Give one of 'ability', 'boost' and 'skill'.");
        return;
    }
    struct workshop_call work;
    if (workshop_call_to_change(&work, context, call))
        learn(&work, json_get_string(call->params, lesson_kind_words[given], ""), given);
}

/* golem.unequip is golem.equip with no ring. */
static void handle_equip(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    int slot = json_get_int(work.params, "slot", golem_default_ring_slot(work.golem));
    const char *ring = json_get_string(work.params, "ring", NULL);
    if (workshop_call_accepts(
            &work, golem_wear_ring(work.catalogue, work.golemist, work.golem, slot, ring)))
        workshop_call_commit_change(&work);
}

static void handle_set_oil(void *context, struct call *call)
{
    struct workshop_call work;
    const char *oil = json_get_string(call->params, "oil", "");
    if (workshop_call_to_change(&work, context, call) &&
        workshop_call_accepts(&work, golem_set_oil(work.catalogue, work.golemist, work.golem, oil)))
        workshop_call_commit_golem(&work, work.golem);
}

static void handle_retire(void *context, struct call *call)
{
    struct workshop_call work;
    if (workshop_call_to_change(&work, context, call) &&
        workshop_call_accepts(&work, life_retire(work.catalogue, work.golemist, work.golem)))
        workshop_call_commit(&work, hall_view(work.golemist));
}

static void handle_restore(void *context, struct call *call)
{
    struct workshop_call work;
    if (workshop_call_to_change(&work, context, call) &&
        workshop_call_accepts(&work, life_restore(work.catalogue, work.golemist, work.golem)))
        workshop_call_commit_change(&work);
}

const struct method workshop_golem_methods[] = {
    {.name = "golem.options", .handle = handle_options, .effect = EFFECT_READS},
    {.name = "golem.rename", .handle = handle_rename},
    {.name = "golem.set_job", .handle = handle_set_job},
    {.name = "golem.learn", .handle = handle_learn},
    {.name = "golem.equip", .handle = handle_equip},
    {.name = "golem.unequip", .handle = handle_equip},
    {.name = "golem.set_oil", .handle = handle_set_oil},
    {.name = "golem.retire", .handle = handle_retire},
    {.name = "golem.restore", .handle = handle_restore},
    {0},
};
