/* golem.*: one golem's name, job, lessons, rings and old age. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/foundry.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/shop.h"
#include "common/rules/workshop/training.h"
#include "server/api/workshop/visit.h"

static void commit_change(const struct visit *visit)
{
    visit_commit(visit, visit_add_change(visit, json_new_object()));
}

static void handle_options(void *context, struct call *call)
{
    struct visit visit;
    if (visit_to_read(&visit, context, call))
        call_reply(call, golem_options_view(visit.catalogue, visit.golemist, visit.golem));
}

static void handle_rename(void *context, struct call *call)
{
    struct visit visit;
    char name[NAME_SIZE];
    if (!visit_to_change(&visit, context, call) ||
        !visit_read_name(&visit, json_get_string(visit.params, "name", ""), name))
        return;
    foundry_rename(visit.golem, name);
    visit_commit_golem(&visit, visit.golem);
}

static void handle_set_job(void *context, struct call *call)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    const struct job *job =
        catalogue_find_job(visit.catalogue, json_get_string(visit.params, "job", ""));
    if (!job) {
        visit_refuse(&visit, WORKSHOP_REFUSED_UNKNOWN_JOB);
        return;
    }
    enum workshop_refusal refusal =
        training_change_job(visit.catalogue, visit.golemist, visit.golem, job->id);
    if (visit_accepts_tagged(&visit, refusal, visit.golem, job->requires))
        commit_change(&visit);
}

static void learn(const struct visit *visit, const char *id, bool is_boost)
{
    struct tag_pool pool = tag_pool_of(visit->catalogue, visit->golemist, visit->golem);
    const char *job_id = json_get_string(visit->params, "job", NULL);
    const struct job *job = job_id ? catalogue_find_job(visit->catalogue, job_id)
                                   : training_find_teacher(&pool, visit->golem, id);
    const struct lesson *lesson = job ? job_find_lesson(job, id) : NULL;
    if (!lesson || (lesson->boost != NULL) != is_boost) {
        visit_refuse(visit,
                     job_id && !job ? WORKSHOP_REFUSED_UNKNOWN_JOB : WORKSHOP_REFUSED_NOT_TAUGHT);
        return;
    }
    struct word_list required =
        tag_pool_job_level(&pool, job) > 0 ? lesson->requires : job->requires;
    enum workshop_refusal refusal =
        training_learn(visit->catalogue, visit->golemist, visit->golem, job->id, id);
    if (visit_accepts_tagged(visit, refusal, visit->golem, required))
        commit_change(visit);
}

static void handle_learn(void *context, struct call *call)
{
    const char *ability = json_get_string(call->params, "ability", NULL);
    const char *boost = json_get_string(call->params, "boost", NULL);
    if (!ability == !boost) {
        call_refuse_field(call, "ability", "Give either 'ability' or 'boost'.");
        return;
    }
    struct visit visit;
    if (visit_to_change(&visit, context, call))
        learn(&visit, boost ? boost : ability, boost != NULL);
}

/* golem.unequip is golem.equip with no ring. */
static void handle_equip(void *context, struct call *call)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    int slot = json_get_int(visit.params, "slot", golem_default_ring_slot(visit.golem));
    const char *ring = json_get_string(visit.params, "ring", NULL);
    if (visit_accepts(&visit,
                      golem_wear_ring(visit.catalogue, visit.golemist, visit.golem, slot, ring)))
        commit_change(&visit);
}

static void handle_retire(void *context, struct call *call)
{
    struct visit visit;
    if (visit_to_change(&visit, context, call) &&
        visit_accepts(&visit, life_retire(visit.catalogue, visit.golemist, visit.golem)))
        visit_commit(&visit, hall_view(visit.golemist));
}

static void handle_restore(void *context, struct call *call)
{
    struct visit visit;
    if (visit_to_change(&visit, context, call) &&
        visit_accepts(&visit, life_restore(visit.catalogue, visit.golemist, visit.golem)))
        commit_change(&visit);
}

const struct method workshop_golem_methods[] = {
    {.name = "golem.options", .handle = handle_options, .effect = EFFECT_READS},
    {.name = "golem.rename", .handle = handle_rename},
    {.name = "golem.set_job", .handle = handle_set_job},
    {.name = "golem.learn", .handle = handle_learn},
    {.name = "golem.equip", .handle = handle_equip},
    {.name = "golem.unequip", .handle = handle_equip},
    {.name = "golem.retire", .handle = handle_retire},
    {.name = "golem.restore", .handle = handle_restore},
    {0},
};
