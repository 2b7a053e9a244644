/*
 * Delivers what players say, and remembers the latest of it for those who were not there.
 *
 * A line has either a list of hearers, which is settled when it is said, so that changing sides or
 * rooms later reveals nothing; or a topic, to which anyone may listen. What is remembered is also
 * stored, except for whispers.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/text.h"
#include "common/rules/arena/chat_command.h"
#include "server/session/topics.h"

struct account;
struct chat;
struct json;

enum {
    CHAT_MAX_CHARACTERS = 200,
    CHAT_TEXT_SIZE = CHAT_MAX_CHARACTERS * 4 + 1,
    CHAT_MAX_HEARERS = 8,
};

struct chat_services {
    struct store *store;
    struct accounts *accounts;
    struct topics *topics;
    struct clock *clock;
    const struct ignores *ignores;
    /* Whether anything that one account says may reach another now. */
    bool (*may_reach)(void *context, int64_t speaker, int64_t hearer);
    void *context;
};

struct chat_audience {
    enum chat_channel channel;
    int64_t subject;    /* the battle or the tournament, for their channels */
    char to[NAME_SIZE]; /* for a whisper, the hearer's name */
    int64_t hearers[CHAT_MAX_HEARERS];
    size_t hearer_count; /* 0 for a channel that has a topic */
};

/* Reads from the store, blocking. NULL on failure. */
MUST_USE struct chat *chat_open(const struct chat_services *services, struct problem *problem);
void chat_close(struct chat *chat);

/* The topic of the lobby, a battle's spectators or a tournament. */
struct topic chat_topic(const struct chat_audience *audience);

/* Sends normalised `text` to those of the audience who are online and may hear the speaker. */
void chat_say(struct chat *chat, const struct account *speaker,
              const struct chat_audience *audience, const char *text);

/* These two give remembered lines that `hearer` may hear, oldest first, as a new array: those of
 * the lobby and those that were said to them; and those about one battle or tournament. */
MUST_USE struct json *chat_history(const struct chat *chat, const struct account *hearer);
MUST_USE struct json *chat_history_about(const struct chat *chat, const struct account *hearer,
                                         const struct chat_audience *audience);
