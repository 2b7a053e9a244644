/* The `chat.*` methods: who may speak, and who hears. */
#include "server/api/chat/methods.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/rules/arena/chat_command.h"
#include "server/api/arena/arena_methods.h"
#include "server/api/chat/whisper.h"
#include "server/api/refusals.h"
#include "server/arena/expeditions/explorers.h"
#include "server/arena/tournaments/tournaments.h"
#include "server/chat/chat.h"
#include "server/chat/ignores.h"
#include "server/chat/mutes.h"

static_assert((int)CHAT_MAX_HEARERS >= (int)BATTLE_MAX_PLAYERS, "a whole room can hear");

/* A quick exchange fits in the burst; after it, a line every two seconds. */
static const struct rate speaking_rate = {.burst = 10, .interval_us = 2000000};

/* In a fight between players, a latecomer who only watches belongs to neither team. */
static bool is_on_a_team(const struct member *member)
{
    const struct room *room = member->room;
    return room->battle == 0 || room->terms.mode == MODE_CAMPAIGN || member_is_fighting(member);
}

/* An expedition's party is its members' room and their team. False when there is none. */
static bool gather_party(struct expeditions *expeditions, int64_t speaker,
                         struct chat_audience *audience)
{
    const struct explorer *explorer = explorers_find(expeditions, speaker);
    const struct party *party = explorer != NULL ? explorer->party : NULL;
    for (int i = 0; party != NULL && i < party->expedition.member_count; i++)
        audience->hearers[audience->hearer_count++] = party->explorers[i]->id;
    return party != NULL;
}

/* Fills in who hears, or refuses the call. */
static bool gather_hearers(const struct chat_method_services *services, struct call *call,
                           struct chat_audience *audience)
{
    const struct member *speaker = rooms_find_member(services->arena->rooms, call->account->id);
    if (speaker == NULL) {
        if (gather_party(services->expeditions, call->account->id, audience))
            return true;
        call_answer_arena(call, ARENA_REFUSED_NOT_IN_ROOM);
        return false;
    }
    bool is_team = audience->channel == CHAT_TEAM;
    if (is_team && !is_on_a_team(speaker)) {
        call_refuse(call, "not_on_a_team",
                    "You are watching this battle, so you have no team until the next one.");
        return false;
    }
    for (int i = 0; i < speaker->room->member_count; i++) {
        const struct member *member = speaker->room->members[i];
        bool is_teammate = member->side == speaker->side && is_on_a_team(member);
        if (!member_is_ai(member) && (!is_team || is_teammate))
            audience->hearers[audience->hearer_count++] = member->account;
    }
    return true;
}

/* Fills in the two who hear a whisper, and moves `*text` past any name; or refuses the call. */
static bool gather_pair(const struct chat_method_services *services, struct call *call,
                        const char **text, struct chat_audience *audience)
{
    const struct account *hearer =
        whisper_find_hearer(services->arena->services.accounts, call, text);
    if (hearer == NULL)
        return false;
    if (!rooms_may_reach(services->arena->rooms, call->account->id, hearer->id)) {
        call_answer_arena(call, ARENA_REFUSED_IN_MATCH);
        return false;
    }
    audience->hearers[audience->hearer_count++] = call->account->id;
    audience->hearers[audience->hearer_count++] = hearer->id;
    text_copy(audience->to, sizeof audience->to, hearer->name);
    return true;
}

/* Only one who listens to a battle's spectators or to a tournament speaks there. */
static bool gather_listeners(const struct chat_method_services *services, struct call *call,
                             struct chat_audience *audience)
{
    bool is_battle = audience->channel == CHAT_SPECTATORS;
    audience->subject = json_get_integer(call->params, is_battle ? "battle" : "tournament", 0);
    if (topics_is_subscribed(services->arena->services.topics, chat_topic(audience),
                             call->session) &&
        !(is_battle && call->account->battle == audience->subject))
        return true;
    call_refuse(call, "not_watching",
                is_battle ? "Only a battle's spectators can talk to each other."
                          : "Open the tournament to talk there.");
    return false;
}

/* Settles who hears a line, and moves `*text` past any command; or refuses the call. */
static bool address_line(const struct chat_method_services *services, struct call *call,
                         const char **text, struct chat_audience *audience)
{
    audience->channel = (enum chat_channel)word_index_or(
        chat_channel_words, json_get_string(call->params, "channel", NULL), CHAT_WHISPER);
    struct chat_command command = chat_command_read(*text);
    if (json_get(call->params, "to") != NULL) {
        audience->channel = CHAT_WHISPER;
    } else if (command.kind == CHAT_COMMAND_UNKNOWN) {
        call_refuse(call, "unknown_command", CHAT_UNKNOWN_COMMAND);
        return false;
    } else if (command.kind != CHAT_COMMAND_NONE) {
        audience->channel = command.channel;
        *text = command.rest;
    } else if (**text == '/') {
        ++*text; /* "//" stands for one slash */
    }
    switch (audience->channel) {
    case CHAT_LOBBY:
        return true;
    case CHAT_WHISPER:
        return gather_pair(services, call, text, audience);
    case CHAT_SPECTATORS:
    case CHAT_TOURNAMENT:
        return gather_listeners(services, call, audience);
    default:
        return gather_hearers(services, call, audience);
    }
}

static void refuse_muted(const struct chat_method_services *services, struct call *call,
                         int64_t seconds_left)
{
    struct json *data = json_new_object();
    json_add_integer(data, "retry_after_ms", seconds_left * 1000);
    bool is_secluded = rooms_is_secluded(services->arena->rooms, call->account->id);
    char *sentence = mute_sentence(seconds_left, is_secluded ? "" : call->account->mute_reason);
    call_refuse_with(call, "muted", sentence, data);
    free(sentence);
}

static void send_line(void *context, struct call *call)
{
    const struct chat_method_services *services = context;
    int64_t muted_seconds =
        call->account->muted_until - clock_unix_seconds(services->arena->services.clock);
    if (muted_seconds > 0) {
        refuse_muted(services, call, muted_seconds);
        return;
    }

    char text[CHAT_TEXT_SIZE];
    struct problem problem;
    if (!text_normalise_line(json_get_string(call->params, "text", ""), "A message",
                             CHAT_MAX_CHARACTERS, text, sizeof text, &problem)) {
        call_refuse(call, "invalid_message", problem.text);
        return;
    }

    const char *words = text;
    struct chat_audience audience = {0};
    if (!address_line(services, call, &words, &audience))
        return;
    if (words[0] == '\0') {
        call_refuse(call, "invalid_message", "A message may not be empty.");
        return;
    }
    chat_say(services->chat, call->account, &audience, words);
    call_reply(call, NULL);
}

static void reply_with_lines(struct call *call, struct json *messages)
{
    struct json *result = json_new_object();
    json_add(result, "messages", messages);
    call_reply(call, result);
}

static void history(void *context, struct call *call)
{
    const struct chat_method_services *services = context;
    reply_with_lines(call, chat_history(services->chat, call->account));
}

/* Reads which battle or tournament the call is about, or refuses it. */
static bool read_subject(struct call *call, struct chat_audience *audience)
{
    bool is_battle = json_get(call->params, "battle") != NULL;
    if (is_battle == (json_get(call->params, "tournament") != NULL)) {
        call_refuse_field(call, "battle", "Give either a 'battle' or a 'tournament'.");
        return false;
    }
    *audience = (struct chat_audience){
        .channel = is_battle ? CHAT_SPECTATORS : CHAT_TOURNAMENT,
        .subject = json_get_integer(call->params, is_battle ? "battle" : "tournament", 0),
    };
    return true;
}

static void watch(void *context, struct call *call)
{
    const struct chat_method_services *services = context;
    struct chat_audience audience;
    if (!read_subject(call, &audience))
        return;
    if (audience.channel == CHAT_SPECTATORS && call_battle(services->arena, call) == NULL)
        return;
    if (audience.channel == CHAT_TOURNAMENT &&
        !tournaments_has_held(services->tournaments, audience.subject)) {
        call_refuse(call, "unknown_tournament", "There is no such tournament.");
        return;
    }
    topics_subscribe(services->arena->services.topics, chat_topic(&audience), call->session);
    reply_with_lines(call, chat_history_about(services->chat, call->account, &audience));
}

static void unwatch(void *context, struct call *call)
{
    const struct chat_method_services *services = context;
    struct chat_audience audience;
    if (read_subject(call, &audience)) {
        topics_unsubscribe(services->arena->services.topics, chat_topic(&audience), call->session);
        call_reply(call, NULL);
    }
}

static void list_ignored(void *context, struct call *call)
{
    const struct chat_method_services *services = context;
    struct json *result = json_new_object();
    json_add(result, "ignored", ignores_names(services->ignores, call->account->id));
    call_reply(call, result);
}

struct ignoring {
    struct chat_method_services *services;
    struct call *call;
};

static void on_speaker_loaded(void *context, struct account *speaker, bool ok)
{
    struct ignoring ignoring = *(struct ignoring *)context;
    free(context);
    struct call *call = ignoring.call;
    struct ignores *ignores = ignoring.services->ignores;

    if (!ok) {
        call_refuse_unreadable(call);
    } else if (speaker == NULL || call->account->is_deleted) {
        api_refuse(call, API_REFUSAL_UNKNOWN_PLAYER);
    } else if (speaker == call->account) {
        call_answer_arena(call, ARENA_REFUSED_NOT_YOURSELF);
    } else if (!json_get_boolean(call->params, "ignored", true)) {
        ignores_remove(ignores, call->account->id, speaker->id);
        list_ignored(ignoring.services, call);
    } else if (ignores_add(ignores, call->account->id, speaker)) {
        list_ignored(ignoring.services, call);
    } else {
        call_refuse(call, "too_many_ignored", "You ignore as many players as one can.");
    }
}

static void ignore(void *context, struct call *call)
{
    struct ignoring *ignoring = memory_allocate(sizeof *ignoring);
    *ignoring = (struct ignoring){context, call};
    accounts_load_named(ignoring->services->arena->services.accounts,
                        json_get_string(call->params, "name", ""), on_speaker_loaded, ignoring);
}

void chat_methods_add(struct gate *gate, const struct chat_method_services *services)
{
    static const struct method methods[] = {
        {.name = "chat.send", .handle = send_line, .rate = &speaking_rate},
        {.name = "chat.history", .handle = history, .effect = EFFECT_READS},
        {.name = "chat.watch", .handle = watch, .effect = EFFECT_READS, .rate = &watch_rate},
        {.name = "chat.unwatch", .handle = unwatch, .effect = EFFECT_READS},
        {.name = "chat.ignore", .handle = ignore},
        {.name = "chat.ignored", .handle = list_ignored, .effect = EFFECT_READS},
        {0},
    };
    gate_add_copying(gate, methods, services, sizeof *services);
}
