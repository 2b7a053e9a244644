/* Opening a party, finding one, and joining it. */
#include "common/expedition/setting_out.h"
#include "server/api/arena/arena_methods.h"
#include "server/api/expedition/caller.h"
#include "server/arena/expeditions/daily_runs.h"
#include "server/arena/expeditions/parties.h"
#include "server/arena/rooms/membership.h"

enum {
    LIST_MAX_PARTIES = 100
};

bool call_is_free(struct expeditions *expeditions, struct call *call)
{
    enum arena_refusal refusal = rooms_check_free(expeditions->rooms, call->account);
    if (refusal != ARENA_ACCEPTED)
        call_answer_arena(call, refusal);
    return refusal == ARENA_ACCEPTED;
}

static struct explorer *find_newcomer(struct expeditions *expeditions, struct call *call)
{
    struct explorer *explorer = call_explorer(expeditions, call);
    if (explorer != NULL && explorer->party != NULL) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_ALREADY_ON_ONE);
        return NULL;
    }
    return explorer != NULL && call_is_free(expeditions, call) ? explorer : NULL;
}

static void enter(struct party *party, struct explorer *explorer, struct call *call)
{
    party_admit(party, explorer);
    int member = party_member_of(party, explorer);
    if (json_get(call->params, "code") == NULL)
        party->expedition.members[member].walked_in_on = party->expedition.battle;
    struct journey journey = party_journey(party, explorer);
    if (party->expedition.state != EXPEDITION_GATHERING)
        journey_catch_up(&journey, member);
    call_reply(call, party_commit(party, &journey, explorer));
}

static void create(void *context, struct call *call)
{
    struct explorer *explorer = find_newcomer(context, call);
    if (explorer == NULL)
        return;
    const struct dungeon *dungeon = &expeditions_content(context)->dungeon;
    const struct traveller traveller = explorer_traveller(explorer, true);
    int depth = json_get_int(call->params, "depth", 1);
    int ascension = json_get_int(call->params, "ascension", 0);
    if (!journey_may_start_at(dungeon, &traveller, depth)) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_DEPTH_LOCKED);
    } else if (ascension > explorer->journal.ascension || ascension > dungeon->ascension_count) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_ASCENSION_LOCKED);
    } else {
        struct party *party =
            parties_create(context, json_get_boolean(call->params, "hardcore", false), depth);
        party->expedition.ascension = ascension;
        party->expedition.is_private = json_get_boolean(call->params, "private", false);
        if (json_get_boolean(call->params, "daily", false))
            daily_runs_begin(party);
        enter(party, explorer, call);
    }
}

/* A party that the caller may not enter is like one that does not exist. */
static struct party *find_named_party(struct expeditions *expeditions, const struct call *call)
{
    const char *code = json_get_string(call->params, "code", NULL);
    struct party *party =
        code != NULL ? parties_find_code(expeditions, code)
                     : parties_find(expeditions, json_get_integer(call->params, "expedition", 0));
    bool is_open =
        party != NULL && !party->expedition.is_daily && (code != NULL || party_is_listed(party));
    return is_open ? party : NULL;
}

static void join(void *context, struct call *call)
{
    if ((json_get(call->params, "code") == NULL) ==
        (json_get(call->params, "expedition") == NULL)) {
        call_refuse_field(call, "expedition", "Give either 'expedition' or 'code'.");
        return;
    }
    struct explorer *explorer = find_newcomer(context, call);
    if (explorer == NULL)
        return;
    struct party *party = find_named_party(context, call);
    if (party == NULL)
        call_refuse_expedition(call, EXPEDITION_REFUSED_UNKNOWN);
    else if (party->expedition.member_count == EXPEDITION_MAX_MEMBERS)
        call_refuse_expedition(call, EXPEDITION_REFUSED_PARTY_FULL);
    else if (party->expedition.is_hardcore && !json_get_boolean(call->params, "hardcore", false))
        call_refuse_expedition(call, EXPEDITION_REFUSED_HARDCORE);
    else
        enter(party, explorer, call);
}

static void add_summary(struct json *list, const struct expedition *expedition)
{
    struct json *view = json_add_object(list, NULL);
    json_add_integer(view, "expedition", expedition->id);
    json_add_boolean(view, "hardcore", expedition->is_hardcore);
    json_add_integer(view, "depth", expedition->depth);
    json_add_integer(view, "ascension", expedition->ascension);
    struct json *members = json_add_array(view, "members");
    for (int i = 0; i < expedition->member_count; i++)
        json_add_string(members, NULL, expedition->members[i].name);
}

static void list(void *context, struct call *call)
{
    const struct party *newest = ((struct expeditions *)context)->parties;
    while (newest != NULL && newest->hh.next != NULL)
        newest = newest->hh.next;
    struct json *result = json_new_object();
    struct json *gathering = json_add_array(result, "expeditions");
    struct json *under_way = json_add_array(result, "under_way");
    for (const struct party *party = newest; party != NULL; party = party->hh.prev) {
        bool is_gathering = party->expedition.state == EXPEDITION_GATHERING;
        struct json *parties = is_gathering ? gathering : under_way;
        if (party_is_listed(party) && json_count(parties) < LIST_MAX_PARTIES)
            add_summary(parties, &party->expedition);
    }
    call_reply(call, result);
}

/* Slow enough that a code cannot be guessed. */
static const struct rate join_rate = {.burst = 20, .interval_us = 1000 * 1000};

const struct method gathering_methods[] = {
    {.name = "expedition.create", .handle = create},
    {.name = "expedition.list", .handle = list, .effect = EFFECT_READS},
    {.name = "expedition.join", .handle = join, .rate = &join_rate},
    {0},
};
