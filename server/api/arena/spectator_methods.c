/* The `battle.*` methods that only look, for players and spectators alike. */
#include <stdlib.h>
#include <string.h>

#include "common/codec/battle/options.h"
#include "server/api/arena/arena_methods.h"
#include "server/arena/battles/history.h"
#include "server/arena/battles/views.h"
#include "server/arena/lobby/following.h"
#include "server/session/session.h"

static void reply_with_state(struct call *call, const struct live_battle *live)
{
    char *view = live_print_view(live);
    call_reply_text(call, view);
    free(view);
}

static void state(void *context, struct call *call)
{
    const struct live_battle *live = call_battle(context, call);
    if (live != NULL)
        reply_with_state(call, live);
}

static void status(void *context, struct call *call)
{
    const struct live_battle *live = call_battle(context, call);
    if (live != NULL)
        call_reply(call, live_status_view(live));
}

static void options(void *context, struct call *call)
{
    const struct live_battle *live = call_battle(context, call);
    if (live == NULL)
        return;
    int unit = json_get_int(call->params, "unit", -1);
    if (unit < 0 || unit >= live->now.battle.unit_count) {
        call_refuse(call, battle_refusal_word(BATTLE_REFUSED_UNKNOWN_UNIT),
                    battle_refusal_sentence(BATTLE_REFUSED_UNKNOWN_UNIT));
        return;
    }
    struct json *result = json_new_object();
    json_add(result, "options", options_encode(&live->now.battle, live->id, unit));
    call_reply(call, result);
}

static void subscribe(const struct live_battle *live, struct session *session)
{
    if (!live_is_over(live)) {
        topics_subscribe(live->battles->services.topics, live_topic(live), session);
        session_notify(session, "battle.status", live_status_view(live));
    }
}

static void on_history(void *context, struct live_battle *live, const struct history *history)
{
    struct call *call = context;
    struct session *session = call->session;
    if (history == NULL) {
        call_refuse_unreadable(call);
    } else {
        call_reply_text(call, history->state);
        const char *notices = buffer_text(&history->notices);
        for (size_t at = 0; at < history->notices.length; at += strlen(notices + at) + 1)
            session_notify_text(session, "battle.events", notices + at);
    }
    subscribe(live, session);
}

static void watch(void *context, struct call *call)
{
    struct arena *arena = context;
    struct live_battle *live = call_battle(arena, call);
    if (live == NULL)
        return;
    struct session *session = call->session;
    int64_t since = json_get_integer(call->params, "since", live->now.seq);
    if (since > live->now.seq) {
        call_answer_arena(call, ARENA_REFUSED_SINCE_TOO_LATE);
    } else if (since == live->now.seq) {
        reply_with_state(call, live);
        subscribe(live, session);
    } else {
        /* Events that come meanwhile are sent with the history, in order, and so not before it. */
        topics_unsubscribe(arena->services.topics, live_topic(live), session);
        history_read(live, since, on_history, call);
    }
}

static void unwatch(void *context, struct call *call)
{
    struct arena *arena = context;
    struct topic topic = {TOPIC_BATTLE, json_get_integer(call->params, "battle", 0)};
    if (topic.id != call->account->battle || call->session != call->account->seat)
        topics_unsubscribe(arena->services.topics, topic, call->session);
    call_reply(call, NULL);
}

static void start_following(struct arena *arena, struct call *call, const struct account *friend)
{
    bool is_caller = friend == call->account;
    if (!is_caller)
        following_start(arena->rooms, call->session, friend);
    call_answer_arena(call, is_caller ? ARENA_REFUSED_NOT_YOURSELF : ARENA_ACCEPTED);
}

static void follow(void *context, struct call *call)
{
    call_load_player(context, call, start_following);
}

static void stop_following(struct arena *arena, struct call *call, const struct account *friend)
{
    topics_unsubscribe(arena->services.topics, followers_topic(friend->id), call->session);
    call_reply(call, NULL);
}

static void unfollow(void *context, struct call *call)
{
    call_load_player(context, call, stop_following);
}

const struct rate watch_rate = {.burst = 30, .interval_us = 200000};

const struct method spectator_methods[] = {
    {.name = "battle.state", .handle = state, .effect = EFFECT_READS},
    {.name = "battle.status", .handle = status, .effect = EFFECT_READS},
    {.name = "battle.options", .handle = options, .effect = EFFECT_READS},
    {.name = "battle.watch", .handle = watch, .effect = EFFECT_READS, .rate = &watch_rate},
    {.name = "battle.unwatch", .handle = unwatch, .effect = EFFECT_READS},
    {.name = "battle.follow", .handle = follow, .effect = EFFECT_READS, .rate = &watch_rate},
    {.name = "battle.unfollow", .handle = unfollow, .effect = EFFECT_READS, .rate = &watch_rate},
    {0},
};
