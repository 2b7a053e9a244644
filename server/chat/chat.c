/* Delivers and remembers chat. */
#include "server/chat/chat.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/json/json.h"
#include "server/accounts/accounts.h"
#include "server/chat/ignores.h"
#include "server/clock/clock.h"
#include "server/session/session.h"
#include "server/session/topics.h"

enum {
    HISTORY_LINES = 50,
    /* For all rooms together. The lobby has a memory of its own, so that it cannot crowd them out.
     */
    ROOM_LINES_REMEMBERED = 2048,
    /* Ids start from the clock, so that they rise across restarts with no counter on disk. */
    IDS_PER_SECOND = 100000,
};

struct chat_line {
    int64_t id;
    int64_t speaker;
    struct chat_audience audience;
    char *message; /* the printed parameters of chat.message */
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
    struct chat_memory lobby, rooms;
};

static struct chat_memory new_memory(size_t capacity)
{
    return (struct chat_memory){memory_allocate_array(capacity, sizeof(struct chat_line)), capacity,
                                0};
}

static void free_memory(struct chat_memory *memory)
{
    for (size_t i = 0; i < memory->capacity; i++)
        free(memory->lines[i].message);
    free(memory->lines);
}

struct chat *chat_open(const struct chat_services *services)
{
    struct chat *chat = memory_allocate(sizeof *chat);
    chat->services = *services;
    chat->last_id = clock_unix_seconds(services->clock) * IDS_PER_SECOND;
    chat->lobby = new_memory(HISTORY_LINES);
    chat->rooms = new_memory(ROOM_LINES_REMEMBERED);
    return chat;
}

void chat_close(struct chat *chat)
{
    if (chat == NULL)
        return;
    free_memory(&chat->rooms);
    free_memory(&chat->lobby);
    free(chat);
}

static bool may_hear(const struct chat *chat, const struct chat_line *line, int64_t hearer)
{
    bool is_addressed = line->audience.hearer_count == 0;
    for (size_t i = 0; i < line->audience.hearer_count; i++)
        is_addressed |= line->audience.hearers[i] == hearer;
    return is_addressed && !ignores_contains(chat->services.ignores, hearer, line->speaker);
}

struct delivery {
    const struct chat *chat;
    const struct chat_line *line;
};

static bool wants_line(void *context, struct session *session)
{
    const struct delivery *delivery = context;
    const struct account *hearer = session_account(session);
    return hearer != NULL && may_hear(delivery->chat, delivery->line, hearer->id);
}

static void deliver(struct chat *chat, const struct chat_line *line, const struct account *speaker)
{
    static const char method[] = "chat.message";
    if (line->audience.hearer_count == 0) {
        const struct topic lobby = {.kind = TOPIC_LOBBY};
        topics_publish_if(chat->services.topics, lobby, method, json_new_printed(line->message),
                          wants_line, &(struct delivery){chat, line});
        if (speaker->seat && !topics_is_subscribed(chat->services.topics, lobby, speaker->seat))
            session_notify_text(speaker->seat, method, line->message);
    }
    for (size_t i = 0; i < line->audience.hearer_count; i++) {
        struct account *hearer = accounts_find(chat->services.accounts, line->audience.hearers[i]);
        if (hearer != NULL && may_hear(chat, line, hearer->id))
            session_notify_text(hearer->seat, method, line->message);
    }
}

void chat_say(struct chat *chat, const struct account *speaker,
              const struct chat_audience *audience, const char *text)
{
    struct json *message = json_new_object();
    json_add_integer(message, "id", ++chat->last_id);
    json_add_string(message, "channel", audience->channel);
    json_add_string(message, "from", speaker->name);
    if (audience->to[0] != '\0')
        json_add_string(message, "to", audience->to);
    json_add_string(message, "text", text);
    json_add_integer(message, "at", clock_unix_seconds(chat->services.clock));

    struct chat_memory *memory = audience->hearer_count == 0 ? &chat->lobby : &chat->rooms;
    struct chat_line *line = &memory->lines[memory->said++ % memory->capacity];
    free(line->message);
    *line = (struct chat_line){chat->last_id, speaker->id, *audience, json_to_text(message)};
    json_free(message);
    deliver(chat, line, speaker);
}

/* Finds at most HISTORY_LINES of the latest lines that `hearer` may hear, and says how many. */
static size_t recall(const struct chat *chat, const struct chat_memory *memory, int64_t hearer,
                     const struct chat_line **found)
{
    size_t count = 0;
    for (size_t age = 1; age <= memory->said && age <= memory->capacity && count < HISTORY_LINES;
         age++) {
        const struct chat_line *line = &memory->lines[(memory->said - age) % memory->capacity];
        if (may_hear(chat, line, hearer))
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

struct json *chat_history(const struct chat *chat, int64_t hearer)
{
    const struct chat_line *lines[2 * HISTORY_LINES];
    size_t count = recall(chat, &chat->lobby, hearer, lines);
    count += recall(chat, &chat->rooms, hearer, lines + count);
    qsort(lines, count, sizeof *lines, compare_ids);

    struct json *messages = json_new_array();
    for (size_t i = 0; i < count; i++)
        json_add(messages, NULL, json_new_printed(lines[i]->message));
    return messages;
}
