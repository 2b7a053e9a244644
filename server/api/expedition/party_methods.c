/* The methods of a party on the floors. */
#include "common/expedition/battle.h"
#include "common/expedition/offers.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/walk.h"
#include "server/api/arena/arena_methods.h"
#include "server/api/expedition/caller.h"
#include "server/arena/expeditions/daily_runs.h"
#include "server/arena/expeditions/parties.h"
#include "server/arena/rooms/membership.h"

/* A request about the caller's party. */
struct request {
    struct call *call;
    struct explorer *explorer;
    struct party *party;
    int member;
    struct journey journey;
};

static void begin(struct request *request, struct call *call, struct explorer *explorer)
{
    struct party *party = explorer->party;
    *request = (struct request){call, explorer, party, party_member_of(party, explorer),
                                party_journey(party, explorer)};
}

/* These return false when the handler is done: the call has been refused, or will be retried. */

static bool find_party(struct expeditions *expeditions, struct call *call, struct request *request)
{
    struct explorer *explorer = call_explorer(expeditions, call);
    if (explorer != NULL && explorer->party == NULL) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_NOT_ON_ONE);
        return false;
    }
    if (explorer != NULL)
        begin(request, call, explorer);
    return explorer != NULL;
}

/* To act is to be back with the party; `finish` takes the caller out of any room that they are in.
 */
static bool find_party_to_act(struct expeditions *expeditions, struct call *call,
                              struct request *request)
{
    if (!find_party(expeditions, call, request) || !call_is_free(expeditions, call))
        return false;
    request->journey.travellers[request->member].is_present = true;
    return true;
}

static void finish(struct request *request, enum expedition_refusal refusal)
{
    if (refusal != EXPEDITION_ACCEPTED) {
        call_refuse_expedition(request->call, refusal);
        return;
    }
    if (request->journey.travellers[request->member].is_present)
        rooms_leave(request->party->expeditions->rooms, request->call->account);
    call_reply(request->call, party_commit(request->party, &request->journey, request->explorer));
}

static void start(void *context, struct call *call)
{
    struct request request;
    if (!find_party_to_act(context, call, &request))
        return;
    /* A leader who is away keeps nobody waiting. */
    bool leads = true;
    for (int i = 0; i < request.member; i++)
        leads &= !request.journey.travellers[i].is_present;
    enum expedition_refusal refusal =
        leads ? journey_set_out(&request.journey) : EXPEDITION_REFUSED_NOT_LEADER;
    if (refusal == EXPEDITION_ACCEPTED && request.party->expedition.is_daily)
        daily_runs_note_start(request.party);
    finish(&request, refusal);
}

static void get(void *context, struct call *call)
{
    struct request request;
    if (json_get_boolean(call->params, "shell", false)) {
        struct explorer *explorer = call_explorer(context, call);
        if (explorer != NULL)
            shell_answer_get(explorer, call);
    } else if (find_party(context, call, &request)) {
        call_reply(call, party_view(request.party, &request.journey, request.member));
    }
}

static void move(void *context, struct call *call)
{
    const struct json *to = json_get(call->params, "to");
    const char *goal = json_get_string(call->params, "goal", NULL);
    struct request request;
    if ((to == NULL) == (goal == NULL)) {
        call_refuse_field(call, "to", "Give either 'to' or 'goal'.");
    } else if (find_party_to_act(context, call, &request)) {
        finish(&request,
               journey_walk(&request.journey, (enum goal)word_index_or(goal_words, goal, GOAL_SPOT),
                            (struct spot){json_get_int(to, "x", 0), json_get_int(to, "y", 0)}));
    }
}

/* A choice that names its step is refused once the question is another. */
static bool is_timely(struct call *call, int step)
{
    bool is_same = json_get_integer(call->params, "step", step) == step;
    if (!is_same)
        call_refuse(call, battle_refusal_word(BATTLE_REFUSED_STALE_STEP),
                    battle_refusal_sentence(BATTLE_REFUSED_STALE_STEP));
    return is_same;
}

static void pick(void *context, struct call *call)
{
    struct request request;
    if (find_party_to_act(context, call, &request) &&
        is_timely(call, request.party->expedition.members[request.member].offer_step))
        finish(&request, journey_pick(&request.journey, request.member,
                                      json_get_int(call->params, "option", POUCH_PASS)));
}

static void choose(void *context, struct call *call)
{
    struct request request;
    if (!find_party_to_act(context, call, &request) ||
        !is_timely(call, request.party->expedition.prompt_count))
        return;
    enum vote vote = (enum vote)word_index_or(
        vote_words, json_get_string(call->params, "choice", NULL), VOTE_NONE);
    enum expedition_refusal refusal = journey_vote(&request.journey, request.member, vote);
    if (refusal == EXPEDITION_ACCEPTED) {
        text_copy(request.party->expedition.members[request.member].nonce, MEMBER_NONCE_SIZE,
                  json_get_string(call->params, "nonce", ""));
    }
    finish(&request, refusal);
}

static void use(void *context, struct call *call)
{
    struct request request;
    if (json_get_boolean(call->params, "shell", false)) {
        struct explorer *explorer = call_explorer(context, call);
        if (explorer != NULL)
            shell_answer_use(explorer, call);
    } else if (find_party_to_act(context, call, &request)) {
        finish(&request, journey_use(&request.journey, request.member,
                                     json_get_string(call->params, "item", ""),
                                     json_get_integer(call->params, "golem", 0)));
    }
}

static void leave(void *context, struct call *call)
{
    struct request request;
    if (!find_party(context, call, &request))
        return;
    if (party_is_fighting_with(request.party, request.explorer)) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_NOT_NOW);
        return;
    }
    if (request.explorer->has_golems_in_battle)
        journey_desert(&request.journey, request.member);
    else
        journey_leave(&request.journey, request.member);
    call_reply(call, party_commit(request.party, &request.journey, request.explorer));
}

const struct method party_methods[] = {
    {.name = "expedition.start", .handle = start},
    {.name = "expedition.get", .handle = get, .effect = EFFECT_READS},
    {.name = "expedition.move", .handle = move},
    {.name = "expedition.choose", .handle = choose},
    {.name = "expedition.pick", .handle = pick},
    {.name = "expedition.use", .handle = use},
    {.name = "expedition.leave", .handle = leave},
    {0},
};
