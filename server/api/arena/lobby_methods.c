/* The `lobby.*` and `challenge.*` methods. */
#include "server/api/arena/arena_methods.h"
#include "server/arena/rooms/membership.h"
#include "server/arena/rooms/options.h"

static void watch(void *context, struct call *call)
{
    struct arena *arena = context;
    topics_subscribe(arena->services.topics, lobby_topic(), call->session);
    call_reply(call, lobby_counts_view(arena->lobby));
}

static void unwatch(void *context, struct call *call)
{
    struct arena *arena = context;
    topics_unsubscribe(arena->services.topics, lobby_topic(), call->session);
    call_reply(call, NULL);
}

static void players(void *context, struct call *call)
{
    const struct arena *arena = context;
    call_reply(call, lobby_players_page(arena->lobby, call_page(call)));
}

static void challenge(void *context, struct call *call)
{
    struct arena *arena = context;
    const struct account *rival = call_other_player(arena, call, "name");
    if (rival == NULL)
        return;
    struct terms terms = terms_default(MODE_VERSUS);
    terms.is_private = true;
    terms.is_watchable = true;
    struct room *room = NULL;
    enum arena_refusal refusal =
        rooms_create(arena->rooms, call->account, terms, 1, call->params, &room);
    if (refusal == ARENA_ACCEPTED)
        room_invite(room->members[0], rival);
    call_answer_room(call, refusal, room);
}

static void decline(void *context, struct call *call)
{
    struct room *room = call_room(context, call);
    if (room != NULL) {
        bool was_invited = room_decline(room, call->account);
        call_answer_arena(call, was_invited ? ARENA_ACCEPTED : ARENA_REFUSED_UNKNOWN_ROOM);
    }
}

const struct method lobby_methods[] = {
    {.name = "lobby.watch", .handle = watch, .effect = EFFECT_READS},
    {.name = "lobby.unwatch", .handle = unwatch, .effect = EFFECT_READS},
    {.name = "lobby.players", .handle = players, .effect = EFFECT_READS},
    {.name = "challenge.send", .handle = challenge, .rate = &invitation_rate},
    {.name = "challenge.decline", .handle = decline},
    {0},
};
