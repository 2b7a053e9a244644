/* practice.start: a battle from no room, which pays nothing and uses nothing up. */
#include "common/base/memory.h"
#include "common/lineup/practice.h"
#include "common/rules/workshop/team.h"
#include "common/rules/workshop/training.h"
#include "server/api/workshop/workshop_call.h"
#include "server/arena/expeditions/expeditions.h"
#include "server/arena/rooms/membership.h"

static enum workshop_refusal read_loan(const struct workshop_call *work, struct loan *loan)
{
    const struct catalogue *catalogue = work->catalogue;
    const char *job = json_get_string(work->params, "job", "");
    const char *lesson = json_get_string(work->params, "lesson", "");
    const char *weapon = json_get_string(work->params, "weapon", "");
    const char *ring = json_get_string(work->params, "ring", "");
    if (golem_is_asleep(catalogue, work->golem))
        return WORKSHOP_REFUSED_GOLEM_ASLEEP;
    struct tag_pool pool = tag_pool_of(catalogue, work->golemist, work->golem);
    *loan = (struct loan){.job = catalogue_find_job(catalogue, job),
                          .teacher = training_find_teacher(&pool, work->golem, lesson),
                          .weapon = catalogue_find_weapon(catalogue, weapon),
                          .ring = catalogue_find_ring(catalogue, ring)};
    loan->lesson = loan->teacher ? job_find_lesson(loan->teacher, lesson) : NULL;
    if (job[0] && !loan->job)
        return WORKSHOP_REFUSED_UNKNOWN_JOB;
    if (lesson[0] && !loan->lesson)
        return WORKSHOP_REFUSED_NOT_TAUGHT;
    if (weapon[0] && !loan->weapon)
        return WORKSHOP_REFUSED_UNKNOWN_WEAPON;
    return ring[0] && !loan->ring ? WORKSHOP_REFUSED_UNKNOWN_ITEM : WORKSHOP_ACCEPTED;
}

/* Which parameters go together. */
static bool check_order(const struct workshop_call *work)
{
    static const char *const loans[] = {"job", "lesson", "weapon", "ring"};
    for (size_t i = 0; i < COUNT_OF(loans); i++) {
        if (json_get(work->params, loans[i]) && !work->golem) {
            call_refuse_field(work->call, "golem", "A loan needs a 'golem'.");
            return false;
        }
    }
    if (work->golem && json_get_boolean(work->params, "team", false)) {
        call_refuse_field(work->call, "golem", "The ranked team practises with no 'golem'.");
        return false;
    }
    return true;
}

/* One of the ready-made teams, by lot. */
static struct team draw_rival(const struct catalogue *catalogue, uint32_t lot)
{
    struct golemist rival = {0};
    if (catalogue->team_count > 0)
        rival.team = (struct team *)&catalogue->teams[lot % (uint32_t)catalogue->team_count].team;
    return team_in_force(catalogue, &rival);
}

static int64_t start_battle(struct battles *battles, const struct account *account,
                            const struct named_map *map, struct battle_setup *setup)
{
    struct match match = {
        .terms = terms_default(MODE_PRACTICE),
        .secret = battles_draw_secret(battles),
        .entrant_count = setup->player_count,
        .entrants = memory_allocate_array((size_t)setup->player_count, sizeof *match.entrants),
    };
    match.terms.is_private = true;
    match.terms.turn_seconds = 0;
    text_copy(match.terms.place, sizeof match.terms.place, map->id);
    for (int player = 0; player < match.entrant_count; player++)
        match.entrants[player].nonce = memory_copy_text("");
    match.entrants[0].account = account->id;
    return battles_start(battles, match, setup);
}

static void handle_start(void *context, struct call *call)
{
    struct workshop_call work;
    struct loan loan = {0};
    if (!workshop_call_to_change(&work, context, call) || !check_order(&work) ||
        (work.golem && !workshop_call_accepts(&work, read_loan(&work, &loan))))
        return;
    struct rooms *rooms = work.services->expeditions->rooms;
    if (rooms_check_free(rooms, call->account) != ARENA_ACCEPTED) {
        call_refuse(call, "in_battle", "Your match is about to start.");
        return;
    }
    const struct content *content = accounts_content(work.services->accounts);
    uint64_t lot = battles_draw_seed(rooms->battles);
    struct team rival = draw_rival(work.catalogue, (uint32_t)(lot >> 32));
    struct practice_order order = {
        .map = content_versus_map(content, (uint32_t)lot),
        .name = call->account->name,
        .golemist = work.golemist,
        .policy = (enum battle_policy)word_index_or(
            battle_policy_words, json_get_string(work.params, "policy", NULL), POLICY_TACTICAL),
        .rival = json_get_boolean(work.params, "team", false) ? &rival : NULL,
        .golem_id = work.golem_id,
        .loan = loan,
    };
    struct problem problem;
    struct battle_setup *setup = lineup_practice(content, &order, &problem);
    if (!setup) {
        call_refuse(call, "golem_asleep", problem.text);
        return;
    }
    struct json *result = json_new_object();
    json_add_integer(result, "battle",
                     start_battle(rooms->battles, call->account, order.map, setup));
    call_reply(call, result);
}

static const struct rate start_rate = {.burst = 20, .interval_us = 2000000};

const struct method workshop_practice_methods[] = {
    {.name = "practice.start", .handle = handle_start, .rate = &start_rate},
    {0},
};
