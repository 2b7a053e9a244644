/* One request that has passed the gate, and the ways to answer it.
 *
 * Answer each call exactly once: in its handler, or in any later callback. Until then the call
 * stays valid, even if its connection drops, and that connection's next request waits, so replies
 * keep their order. Answering frees the call. Notifications sent first arrive first. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"

struct account;
struct json;
struct session;

struct call {
    const struct json *params; /* an object that fits the method's schema; never NULL */
    struct session *session;
    struct account *account; /* who was logged in, held in memory for the call; or NULL */
};

/* Whether the caller is a moderator, by a login that may moderate. */
bool call_moderates(const struct call *call);

/* Frees `result`. NULL stands for {}. */
void call_reply(struct call *call, struct json *result);

/* Replies with a result that is already one line of JSON. */
void call_reply_text(struct call *call, const char *result);

/* Refuses with a stable word and a sentence for people. The code is the one that the method's
 * schema lists for that word, and every word used must be listed there. */
void call_refuse(struct call *call, const char *reason, const char *sentence);

/* The same, adding the members of the object `data`, which is freed, to the error's data. */
void call_refuse_with(struct call *call, const char *reason, const char *sentence,
                      struct json *data);

/* Refuses with `invalid_params`, for a fault that the schema cannot express. */
void call_refuse_field(struct call *call, const char *field, const char *sentence);

/* Refuses with `storage_unavailable`, for a read that failed. */
void call_refuse_unreadable(struct call *call);

/* Instead of answering, runs the call's handler again, now that what it waited for is at hand. */
void call_retry(struct call *call);
