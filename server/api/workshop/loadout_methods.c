/* loadout.* and team.*: what a golem takes into battle, and the team for ranked play. */
#include "common/codec/golemist/loadouts.h"
#include "common/rules/workshop/loadout.h"
#include "common/rules/workshop/tags.h"
#include "common/rules/workshop/team_text.h"
#include "server/api/workshop/workshop_call.h"
#include "server/arena/expeditions/expeditions.h"
#include "server/arena/rooms/membership.h"

static void handle_options(void *context, struct call *call)
{
    struct workshop_call work;
    if (workshop_call_to_read(&work, context, call))
        call_reply(call, loadout_options_view(work.catalogue, work.golemist, work.golem));
}

/* The requirement that the golem fails, of those that the job and the loadout have. */
static struct word_list find_unmet(const struct workshop_call *work, const char *job_id,
                                   const struct loadout *loadout)
{
    struct tag_pool pool = tag_pool_of(work->catalogue, work->golemist, work->golem);
    const char *job_ids[] = {loadout->of[LOADOUT_SECOND_JOB], job_id};
    for (size_t i = 0; i < COUNT_OF(job_ids); i++) {
        const struct job *job = catalogue_find_job(work->catalogue, job_ids[i]);
        if (job && tag_pool_job_level(&pool, job) == 0)
        return job->requires;
    }
    const struct weapon *weapon =
        catalogue_find_weapon(work->catalogue, loadout->of[LOADOUT_WEAPON]);
    return weapon ? weapon->requires : (struct word_list){0};
}

static void handle_set(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    struct loadout loadout = work.golem->loadout;
    for (enum loadout_part part = 0; part < LOADOUT_PART_COUNT; part++) {
        const struct json *id = json_get(work.params, loadout_part_words[part]);
        if (id)
            text_copy(loadout.of[part], WORKSHOP_ID_SIZE, json_string(id, ""));
    }
    const char *job = json_get_string(work.params, "job", work.golem->job);
    enum workshop_refusal refusal =
        loadout_set(work.catalogue, work.golemist, work.golem, job, &loadout);
    if (workshop_call_accepts_tagged(&work, refusal, work.golem, find_unmet(&work, job, &loadout)))
        workshop_call_commit_change(&work);
}

static bool begin_with_name(struct workshop_call *work, void *context, struct call *call,
                            char name[NAME_SIZE])
{
    return workshop_call_to_change(work, context, call) &&
           workshop_call_read_name(work, json_get_string(call->params, "name", ""), name);
}

static void handle_save(void *context, struct call *call)
{
    struct workshop_call work;
    char name[NAME_SIZE];
    if (begin_with_name(&work, context, call, name) &&
        workshop_call_accepts(&work, loadout_save(work.golem, name)))
        workshop_call_commit_golem(&work, work.golem);
}

static void handle_use(void *context, struct call *call)
{
    struct workshop_call work;
    char name[NAME_SIZE];
    if (begin_with_name(&work, context, call, name) &&
        workshop_call_accepts(&work, loadout_use(work.catalogue, work.golemist, work.golem, name)))
        workshop_call_commit_change(&work);
}

static void handle_delete(void *context, struct call *call)
{
    struct workshop_call work;
    char name[NAME_SIZE];
    if (begin_with_name(&work, context, call, name) &&
        workshop_call_accepts(&work, loadout_delete(work.golem, name)))
        workshop_call_commit_golem(&work, work.golem);
}

static void handle_team_get(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    call_reply(call, team_view(work.catalogue, work.golemist));
}

static void handle_team_set(void *context, struct call *call)
{
    struct workshop_call work = workshop_call_begin(context, call);
    const char *text = json_get_string(work.params, "text", NULL);
    if (!text == !json_get(work.params, "golems")) {
        call_refuse_field(call, "golems", "Give either 'golems' or 'text'.");
        return;
    }
    /* Each side sees the other's team once they are matched, so neither may change theirs then. */
    if (rooms_check_free(work.services->expeditions->rooms, call->account) != ARENA_ACCEPTED) {
        call_refuse(call, "in_battle", "Your team can change once this match is over.");
        return;
    }
    struct team team = {0};
    struct problem problem;
    bool is_read = text ? team_from_text(work.catalogue, text, &team, &problem)
                        : fields_decode(team_fields, work.params, &team, NULL, &problem);
    if (!is_read || !team_check(work.catalogue, &team, &problem)) {
        call_refuse(call, "invalid_team", problem.text);
        return;
    }
    golemist_set_team(work.golemist, &team);
    workshop_call_commit(&work, team_view(work.catalogue, work.golemist));
}

const struct method workshop_loadout_methods[] = {
    {.name = "loadout.options", .handle = handle_options, .effect = EFFECT_READS},
    {.name = "loadout.set", .handle = handle_set},
    {.name = "loadout.save", .handle = handle_save},
    {.name = "loadout.use", .handle = handle_use},
    {.name = "loadout.delete", .handle = handle_delete},
    {.name = "team.get", .handle = handle_team_get, .effect = EFFECT_READS},
    {.name = "team.set", .handle = handle_team_set},
    {0},
};
