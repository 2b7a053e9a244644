/* The requests that wait for a reply, oldest first. Private to this folder. */
#pragma once

#include <stdint.h>

#include "client/link/link.h"

struct pending_call {
    int64_t id;
    char *method;
    struct json *params;
    bool keyed; /* may be sent again */
    void (*answered)(void *context, const struct link_reply *reply);
    void *context;
    struct pending_call *prev, *next;
};

struct pending_calls {
    struct pending_call *first;
    int64_t last_id;
};

/* Adds a call with a new id, taking `params`. The caller fills in the rest. */
struct pending_call *pending_add(struct pending_calls *calls, const char *method,
                                 struct json *params);

/* NULL when no such call waits. */
struct pending_call *pending_find(const struct pending_calls *calls, int64_t id);

/* Removes a call, and gives it the reply. */
void pending_answer(struct pending_calls *calls, struct pending_call *call,
                    const struct link_reply *reply);

/* Tells the calls that wait now that the connection was lost; keyed ones only if `also_keyed`. */
void pending_fail(struct pending_calls *calls, bool also_keyed);

/* The calls of `context` will be answered to nobody. */
void pending_silence(struct pending_calls *calls, const void *context);

/* Removes all calls without an answer. */
void pending_clear(struct pending_calls *calls);

/* Reads a JSON-RPC response. The reply borrows from it. */
struct link_reply pending_read_reply(const struct json *response);
