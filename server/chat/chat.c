/* Delivers, remembers and stores chat. */
#include "server/chat/chat.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/fields.h"
#include "common/json/json.h"
#include "server/accounts/accounts.h"
#include "server/chat/ignores.h"
#include "server/clock/clock.h"
#include "server/session/session.h"
#include "server/store/chat_table.h"
#include "server/store/store.h"

enum {
    HISTORY_LINES = 50,
    SHARED_MEMORY_LINES = 2048,
    /* Ids start from the clock, so that they rise across restarts even past whispers, which are
     * not stored. */
    IDS_PER_SECOND = 100000,
};

/* Each kind of talk is remembered apart, so that a busy one cannot crowd out the others. */
enum memory_kind {
    MEMORY_OF_LOBBY,
    MEMORY_OF_ROOMS,    /* all lines that have a list of hearers */
    MEMORY_OF_SUBJECTS, /* all spectators and tournaments */
    MEMORY_COUNT
};

struct chat_line {
    int64_t id;
    int64_t speaker;
    struct chat_audience audience;
    char *message; /* the printed parameters of chat.message; NULL in an empty place */
};

/* The latest lines, each new one taking the place of the oldest. */
struct chat_memory {
    struct chat_line *lines;
    size_t capacity;
    size_t said;
};

struct chat {
    struct chat_services services;
    int64_t last_id;
    struct chat_memory memories[MEMORY_COUNT];
};

static void forget(struct chat *chat, struct chat_line *line)
{
    if (line->message != NULL && line->audience.channel != CHAT_WHISPER)
        chat_table_remove(chat->services.store, line->id);
    free(line->message);
    line->message = NULL;
}

/* Takes over the line's message. */
static void remember(struct chat *chat, const struct chat_line *line)
{
    enum memory_kind kind = line->audience.hearer_count > 0        ? MEMORY_OF_ROOMS
                            : line->audience.channel == CHAT_LOBBY ? MEMORY_OF_LOBBY
                                                                   : MEMORY_OF_SUBJECTS;
    struct chat_memory *memory = &chat->memories[kind];
    struct chat_line *place = &memory->lines[memory->said++ % memory->capacity];
    forget(chat, place);
    *place = *line;
}

static void store_line(const struct chat *chat, const struct chat_line *line)
{
    struct json *hearers = json_new_array();
    for (size_t i = 0; i < line->audience.hearer_count; i++)
        json_add_integer(hearers, NULL, line->audience.hearers[i]);
    char *printed = json_to_text(hearers);
    chat_table_add(chat->services.store,
                   &(struct chat_row){line->id, line->speaker,
                                      chat_channel_words[line->audience.channel],
                                      line->audience.subject, printed, line->message});
    free(printed);
    json_free(hearers);
}

/* A row that is damaged is left out, rather than told to hearers for whom it was not meant. */
static void load_line(void *context, const struct chat_row *row)
{
    struct chat *chat = context;
    chat->last_id = row->id > chat->last_id ? row->id : chat->last_id;
    enum chat_channel channel =
        (enum chat_channel)word_index_or(chat_channel_words, row->channel, CHAT_WHISPER);
    struct chat_line line = {row->id, row->speaker, {channel, .subject = row->subject}, NULL};
    struct json *hearers = json_parse(row->hearers, strlen(row->hearers), NULL);
    JSON_EACH (hearer, hearers)
        if (line.audience.hearer_count < CHAT_MAX_HEARERS)
            line.audience.hearers[line.audience.hearer_count++] = json_integer(hearer, 0);
    struct json *message = json_parse(row->message, strlen(row->message), NULL);
    bool needs_hearers = channel == CHAT_ROOM || channel == CHAT_TEAM;
    if (message != NULL && channel != CHAT_WHISPER &&
        needs_hearers == (line.audience.hearer_count > 0)) {
        line.message = json_to_text(message);
        remember(chat, &line);
    }
    json_free(message);
    json_free(hearers);
}

static void on_account_deleting(void *context, struct account *account)
{
    struct chat *chat = context;
    FOR_EACH (chat_memory, memory, chat->memories, MEMORY_COUNT)
        for (size_t i = 0; i < memory->capacity; i++)
            if (memory->lines[i].speaker == account->id)
                forget(chat, &memory->lines[i]);
}

struct chat *chat_open(const struct chat_services *services, struct problem *problem)
{
    struct chat *chat = memory_allocate(sizeof *chat);
    chat->services = *services;
    chat->last_id = clock_unix_seconds(services->clock) * IDS_PER_SECOND;
    for (enum memory_kind kind = 0; kind < MEMORY_COUNT; kind++) {
        struct chat_memory *memory = &chat->memories[kind];
        memory->capacity = kind == MEMORY_OF_LOBBY ? HISTORY_LINES : SHARED_MEMORY_LINES;
        memory->lines = memory_allocate_array(memory->capacity, sizeof *memory->lines);
    }
    struct store_reader *reader = store_startup_reader(services->store);
    chat_table_read(reader, load_line, chat);
    if (!store_reader_ok(reader, problem)) {
        chat_close(chat);
        return NULL;
    }
    accounts_observe(services->accounts,
                     &(struct account_observer){.context = chat, .deleting = on_account_deleting});
    return chat;
}

void chat_close(struct chat *chat)
{
    if (chat == NULL)
        return;
    FOR_EACH (chat_memory, memory, chat->memories, MEMORY_COUNT) {
        for (size_t i = 0; i < memory->capacity; i++)
            free(memory->lines[i].message);
        free(memory->lines);
    }
    free(chat);
}

struct topic chat_topic(const struct chat_audience *audience)
{
    if (audience->channel == CHAT_LOBBY)
        return (struct topic){TOPIC_LOBBY, 0};
    return (struct topic){audience->channel == CHAT_SPECTATORS ? TOPIC_SPECTATORS_CHAT
                                                               : TOPIC_TOURNAMENT_CHAT,
                          audience->subject};
}

static bool is_addressed_to(const struct chat_audience *audience, const struct account *hearer)
{
    /* Spectators can say what they like, since those who fight do not hear it. */
    if (audience->channel == CHAT_SPECTATORS)
        return hearer->battle != audience->subject;
    for (size_t i = 0; i < audience->hearer_count; i++)
        if (audience->hearers[i] == hearer->id)
            return true;
    return audience->hearer_count == 0;
}

static bool may_hear(const struct chat *chat, const struct chat_line *line,
                     const struct account *hearer)
{
    const struct chat_services *services = &chat->services;
    return hearer != NULL && is_addressed_to(&line->audience, hearer) &&
           !ignores_contains(services->ignores, hearer->id, line->speaker) &&
           services->may_reach(services->context, line->speaker, hearer->id);
}

struct delivery {
    const struct chat *chat;
    const struct chat_line *line;
};

static bool wants_line(void *context, struct session *session)
{
    const struct delivery *delivery = context;
    return may_hear(delivery->chat, delivery->line, session_account(session));
}

static void deliver(struct chat *chat, const struct chat_line *line, const struct account *speaker)
{
    static const char method[] = "chat.message";
    struct topics *topics = chat->services.topics;
    if (line->audience.hearer_count == 0) {
        struct topic topic = chat_topic(&line->audience);
        topics_publish_if(topics, topic, method, json_new_printed(line->message), wants_line,
                          &(struct delivery){chat, line});
        if (speaker->seat && !topics_is_subscribed(topics, topic, speaker->seat))
            session_notify_text(speaker->seat, method, line->message);
    }
    for (size_t i = 0; i < line->audience.hearer_count; i++) {
        struct account *hearer = accounts_find(chat->services.accounts, line->audience.hearers[i]);
        if (may_hear(chat, line, hearer))
            session_notify_text(hearer->seat, method, line->message);
    }
}

void chat_say(struct chat *chat, const struct account *speaker,
              const struct chat_audience *audience, const char *text)
{
    struct json *message = json_new_object();
    json_add_integer(message, "id", ++chat->last_id);
    json_add_string(message, "channel", chat_channel_words[audience->channel]);
    if (audience->subject != 0)
        json_add_integer(message, audience->channel == CHAT_SPECTATORS ? "battle" : "tournament",
                         audience->subject);
    json_add_string(message, "from", speaker->name);
    if (audience->to[0] != '\0')
        json_add_string(message, "to", audience->to);
    json_add_string(message, "text", text);
    json_add_integer(message, "at", clock_unix_seconds(chat->services.clock));

    struct chat_line line = {chat->last_id, speaker->id, *audience, json_to_text(message)};
    json_free(message);
    if (audience->channel != CHAT_WHISPER)
        store_line(chat, &line);
    deliver(chat, &line, speaker);
    remember(chat, &line);
}

/* Finds at most HISTORY_LINES of a memory's latest lines that `hearer` may hear, and says how many.
 * `about` may be NULL for all channels. */
static size_t recall(const struct chat *chat, enum memory_kind kind, const struct account *hearer,
                     const struct chat_audience *about, const struct chat_line **found)
{
    const struct chat_memory *memory = &chat->memories[kind];
    size_t count = 0;
    for (size_t age = 1; age <= memory->said && age <= memory->capacity && count < HISTORY_LINES;
         age++) {
        const struct chat_line *line = &memory->lines[(memory->said - age) % memory->capacity];
        bool is_wanted = about == NULL || (line->audience.channel == about->channel &&
                                           line->audience.subject == about->subject);
        if (line->message != NULL && is_wanted && may_hear(chat, line, hearer))
            found[count++] = line;
    }
    return count;
}

static int compare_ids(const void *left, const void *right)
{
    int64_t left_id = (*(const struct chat_line *const *)left)->id;
    int64_t right_id = (*(const struct chat_line *const *)right)->id;
    return (left_id > right_id) - (left_id < right_id);
}

static struct json *list_in_order(const struct chat_line **lines, size_t count)
{
    qsort(lines, count, sizeof *lines, compare_ids);
    struct json *messages = json_new_array();
    for (size_t i = 0; i < count; i++)
        json_add(messages, NULL, json_new_printed(lines[i]->message));
    return messages;
}

struct json *chat_history(const struct chat *chat, const struct account *hearer)
{
    const struct chat_line *lines[2 * HISTORY_LINES];
    size_t count = recall(chat, MEMORY_OF_LOBBY, hearer, NULL, lines);
    count += recall(chat, MEMORY_OF_ROOMS, hearer, NULL, lines + count);
    return list_in_order(lines, count);
}

struct json *chat_history_about(const struct chat *chat, const struct account *hearer,
                                const struct chat_audience *audience)
{
    const struct chat_line *lines[HISTORY_LINES];
    return list_in_order(lines, recall(chat, MEMORY_OF_SUBJECTS, hearer, audience, lines));
}
