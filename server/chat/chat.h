/*
 * Delivers what players say, and remembers the latest of it for those whose line dropped.
 *
 * Who may hear a line is settled when it is said, so changing sides or rooms later reveals nothing.
 * Nothing said is written to disk.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/text.h"

struct account;
struct accounts;
struct chat;
struct clock;
struct ignores;
struct json;
struct topics;

enum {
    CHAT_MAX_CHARACTERS = 200,
    CHAT_TEXT_SIZE = CHAT_MAX_CHARACTERS * 4 + 1,
    CHAT_MAX_HEARERS = 8,
};

struct chat_services {
    struct accounts *accounts;
    struct topics *topics;
    struct clock *clock;
    const struct ignores *ignores;
};

struct chat_audience {
    char channel[sizeof "whisper"]; /* its word in the protocol */
    char to[NAME_SIZE];             /* for a whisper, the hearer's name */
    int64_t hearers[CHAT_MAX_HEARERS];
    size_t hearer_count; /* 0 for the lobby, where anyone may listen */
};

MUST_USE struct chat *chat_open(const struct chat_services *services);
void chat_close(struct chat *chat);

/* Sends normalised `text` to those of the audience who are online and do not ignore the speaker. */
void chat_say(struct chat *chat, const struct account *speaker,
              const struct chat_audience *audience, const char *text);

/* The remembered lines that `hearer` may hear, oldest first, as a new array. */
MUST_USE struct json *chat_history(const struct chat *chat, int64_t hearer);
