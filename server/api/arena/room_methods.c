/* The `room.*` methods. */
#include "server/api/arena/arena_methods.h"
#include "server/arena/rooms/membership.h"
#include "server/arena/rooms/options.h"
#include "server/arena/rooms/relics.h"
#include "server/arena/rooms/starting.h"
#include "server/arena/rooms/views.h"

static void create(void *context, struct call *call)
{
    struct arena *arena = context;
    struct room *room = NULL;
    enum arena_refusal refusal =
        rooms_create(arena->rooms, call->account, terms_default(MODE_CAMPAIGN),
                     BATTLE_MAX_SIDE_PLAYERS, call->params, &room);
    call_answer_room(call, refusal, room);
}

static void list(void *context, struct call *call)
{
    const struct arena *arena = context;
    enum room_filter filter = ROOMS_ALL;
    if (json_get(call->params, "fighting") != NULL)
        filter = json_get_boolean(call->params, "fighting", false) ? ROOMS_FIGHTING : ROOMS_WAITING;
    call_reply(call, lobby_rooms_page(arena->lobby, call_page(call), filter));
}

static void get(void *context, struct call *call)
{
    const struct member *member = call_member(context, call);
    if (member != NULL)
        call_reply(call, room_view(member->room));
}

/* A private room that the caller may not enter is like one that does not exist. */
static bool is_open_to_caller(const struct room *room, const struct call *call)
{
    if (json_get(call->params, "code") != NULL)
        return json_get_integer(call->params, "room", room->id) == room->id;
    return !room->terms.is_private || room_admits(room, call->account->id);
}

static void join(void *context, struct call *call)
{
    struct arena *arena = context;
    if (json_get(call->params, "room") == NULL && json_get(call->params, "code") == NULL) {
        call_refuse_field(call, "room", "'room' is required, unless 'code' is given.");
        return;
    }
    struct room *room = call_room(arena, call);
    if (room == NULL)
        return;
    int side = json_get_int(call->params, "side", ROOM_ANY_SIDE);
    enum arena_refusal refusal = is_open_to_caller(room, call)
                                     ? room_join(room, call->account, side)
                                     : ARENA_REFUSED_UNKNOWN_ROOM;
    if (refusal == ARENA_ACCEPTED && json_get(call->params, "code") != NULL &&
        !room->terms.is_private)
        room_add_guest(room, call->account);
    call_answer_room(call, refusal, room);
}

static void configure(void *context, struct call *call)
{
    struct member *member = call_member(context, call);
    if (member != NULL)
        call_answer_arena(call, room_configure(member, call->params));
}

static void bring(void *context, struct call *call)
{
    struct member *member = call_member(context, call);
    if (member != NULL)
        call_answer_arena(call, room_bring(member, json_get(call->params, "golems")));
}

static void ready(void *context, struct call *call)
{
    struct member *member = call_member(context, call);
    if (member != NULL) {
        bool is_ready = json_get_boolean(call->params, "ready", true);
        const char *nonce = json_get_string(call->params, "nonce", "");
        call_answer_arena(call, room_ready(member, is_ready ? nonce : NULL));
    }
}

static void pick(void *context, struct call *call)
{
    struct member *member = call_member(context, call);
    if (member == NULL)
        return;
    if (json_get_int(call->params, "step", member->offer_step) != member->offer_step)
        call_refuse(call, battle_refusal_word(BATTLE_REFUSED_STALE_STEP),
                    battle_refusal_sentence(BATTLE_REFUSED_STALE_STEP));
    else
        call_answer_arena(
            call, room_pick_relic(member, json_get_int(call->params, "option", POUCH_PASS)));
}

static void leave(void *context, struct call *call)
{
    struct arena *arena = context;
    if (call->account->battle != 0 || call_member(arena, call) != NULL) {
        rooms_leave(arena->rooms, call->account);
        call_reply(call, NULL);
    }
}

static void add_ai(void *context, struct call *call)
{
    struct member *member = call_member(context, call);
    if (member == NULL)
        return;
    enum battle_policy policy = (enum battle_policy)word_index_or(
        battle_policy_words, json_get_string(call->params, "policy", NULL), POLICY_TACTICAL);
    enum arena_refusal refusal =
        room_add_ai(member, policy, json_get_int(call->params, "side", ROOM_ANY_SIDE));
    if (refusal != ARENA_ACCEPTED) {
        call_answer_arena(call, refusal);
        return;
    }
    const struct room *room = member->room;
    struct json *result = json_new_object();
    json_add_string(result, "name", room->members[room->member_count - 1]->name);
    call_reply(call, result);
}

static void expel(void *context, struct call *call)
{
    struct member *member = call_member(context, call);
    if (member != NULL)
        call_answer_arena(call, room_expel(member, json_get_string(call->params, "name", "")));
}

static void invite(void *context, struct call *call)
{
    const struct member *member = call_member(context, call);
    const struct account *guest = member != NULL ? call_other_player(context, call, "name") : NULL;
    if (guest == NULL)
        return;
    if (terms_are_binding(&member->room->terms)) {
        call_answer_arena(call, ARENA_REFUSED_ROOM_FIXED);
        return;
    }
    room_invite(member, guest);
    call_reply(call, NULL);
}

static const struct rate create_rate = {.burst = 20, .interval_us = 2000000};

/* Slow enough that guessing a code takes years. */
static const struct rate join_rate = {.burst = 30, .interval_us = 500000};

const struct method room_methods[] = {
    {.name = "room.create", .handle = create, .rate = &create_rate},
    {.name = "room.list", .handle = list, .effect = EFFECT_READS},
    {.name = "room.get", .handle = get, .effect = EFFECT_READS},
    {.name = "room.join", .handle = join, .rate = &join_rate},
    {.name = "room.configure", .handle = configure},
    {.name = "room.bring", .handle = bring},
    {.name = "room.ready", .handle = ready},
    {.name = "room.pick", .handle = pick},
    {.name = "room.leave", .handle = leave},
    {.name = "room.add_ai", .handle = add_ai},
    {.name = "room.remove", .handle = expel},
    {.name = "room.invite", .handle = invite, .rate = &invitation_rate},
    {0},
};
