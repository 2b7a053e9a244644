/* Finding what an arena request names, and answering it. */
#include "server/api/arena/arena_methods.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/battles/waking.h"
#include "server/arena/rooms/sleeping.h"

const struct rate invitation_rate = {.burst = 5, .interval_us = 5000000};

void arena_methods_add(struct gate *gate, struct arena *arena)
{
    gate_add(gate, room_methods, arena);
    gate_add(gate, order_methods, arena);
    gate_add(gate, spectator_methods, arena);
    gate_add(gate, lobby_methods, arena);
    gate_add(gate, ranked_methods, arena);
    gate_add(gate, replay_methods, arena);
}

void call_answer_arena(struct call *call, enum arena_refusal refusal)
{
    if (refusal == ARENA_ACCEPTED)
        call_reply(call, NULL);
    else
        call_refuse(call, arena_refusal_word(refusal), arena_refusal_sentence(refusal));
}

void call_answer_room(struct call *call, enum arena_refusal refusal, const struct room *room)
{
    if (refusal != ARENA_ACCEPTED) {
        call_answer_arena(call, refusal);
        return;
    }
    struct json *result = json_new_object();
    json_add_integer(result, "room", room->id);
    call_reply(call, result);
}

void call_answer_read(struct call *call, bool ok, struct json *result)
{
    if (ok) {
        call_reply(call, result);
    } else {
        json_free(result);
        call_refuse_unreadable(call);
    }
}

struct page_request call_page(const struct call *call)
{
    return (struct page_request){
        .before = json_get_integer(call->params, "before", INT64_MAX),
        .limit = json_get_int(call->params, "limit", PAGE_DEFAULT_LIMIT),
    };
}

static void on_battle_woken(void *context, struct live_battle *live, bool ok)
{
    if (live != NULL)
        call_retry(context);
    else if (ok)
        call_answer_arena(context, ARENA_REFUSED_UNKNOWN_BATTLE);
    else
        call_refuse_unreadable(context);
}

struct live_battle *call_battle(struct arena *arena, struct call *call)
{
    int64_t id = json_get_integer(call->params, "battle", 0);
    struct live_battle *live = battles_find(arena->battles, id);
    if (live == NULL) {
        battles_wake(arena->battles, id, on_battle_woken, call);
    } else if (!rooms_may_see_battle(arena->rooms, live, call->account->id)) {
        call_answer_arena(call, ARENA_REFUSED_UNKNOWN_BATTLE);
        return NULL;
    }
    return live;
}

static struct room *find_room(struct rooms *rooms, const struct call *call)
{
    const char *code = json_get_string(call->params, "code", NULL);
    return code != NULL ? rooms_find_code(rooms, code)
                        : rooms_find(rooms, json_get_integer(call->params, "room", 0));
}

struct room_call {
    struct rooms *rooms;
    struct call *call;
};

static void on_room_woken(void *context, bool ok)
{
    struct room_call *waiting = context;
    if (!waiting->call->account->is_deleted && find_room(waiting->rooms, waiting->call) != NULL)
        call_retry(waiting->call);
    else if (ok)
        call_answer_arena(waiting->call, ARENA_REFUSED_UNKNOWN_ROOM);
    else
        call_refuse_unreadable(waiting->call);
    free(waiting);
}

struct room *call_room(struct arena *arena, struct call *call)
{
    struct room *room = find_room(arena->rooms, call);
    if (room == NULL) {
        struct room_call waiting = {arena->rooms, call};
        rooms_wake(arena->rooms, json_get_integer(call->params, "room", 0),
                   json_get_string(call->params, "code", NULL), on_room_woken,
                   memory_copy(&waiting, sizeof waiting));
    }
    return room;
}

struct member *call_member(struct arena *arena, struct call *call)
{
    struct member *member = rooms_find_member(arena->rooms, call->account->id);
    if (member == NULL)
        call_answer_arena(call, ARENA_REFUSED_NOT_IN_ROOM);
    return member;
}

struct account *call_other_player(struct arena *arena, struct call *call, const char *field)
{
    struct account *account =
        accounts_find_named(arena->services.accounts, json_get_string(call->params, field, ""));
    if (account == call->account) {
        call_answer_arena(call, ARENA_REFUSED_NOT_YOURSELF);
        return NULL;
    }
    if (account == NULL || account->seat == NULL) {
        call_answer_arena(call, ARENA_REFUSED_PLAYER_OFFLINE);
        return NULL;
    }
    if (!rooms_may_reach(arena->rooms, call->account->id, account->id)) {
        call_answer_arena(call, ARENA_REFUSED_IN_MATCH);
        return NULL;
    }
    return account;
}

struct player_search {
    struct arena *arena;
    struct call *call;
    void (*found)(struct arena *arena, struct call *call, const struct account *account);
};

static void on_player_loaded(void *context, struct account *account, bool ok)
{
    struct player_search *search = context;
    if (account != NULL)
        search->found(search->arena, search->call, account);
    else if (ok)
        call_answer_arena(search->call, ARENA_REFUSED_UNKNOWN_PLAYER);
    else
        call_refuse_unreadable(search->call);
    free(search);
}

void call_load_player(struct arena *arena, struct call *call,
                      void (*found)(struct arena *arena, struct call *call,
                                    const struct account *account))
{
    struct player_search search = {arena, call, found};
    accounts_load_named(arena->services.accounts,
                        json_get_string(call->params, "name", call->account->name),
                        on_player_loaded, memory_copy(&search, sizeof search));
}
