/* What the files of the gate share. Method families do not include this. */
#pragma once

#include <uthash.h>

#include "common/json/json.h"
#include "server/api/gate.h"
#include "server/session/sessions.h"
#include "server/store/request_keys.h"

/* A method, joined with what the schema says of it. */
struct route {
    const struct method *method;
    void *context;
    const struct json *parameters;
    const struct json *errors;
    uint64_t requests;
    UT_hash_handle hh;
};

struct gate {
    struct gate_services services;
    struct json *document;
    char *document_text;
    struct json *no_params;
    struct route *routes;
    struct refusal_count *refusal_counts;
    struct context_copy *context_copies;
    struct limiter *limiter;
    struct key_queue *key_queues;
    struct exchange *resuming; /* their deferred calls have been answered */
    uv_idle_t resumer;
};

/* One line from a client, which is a request or a batch, until it has been answered. Its requests
 * take turns as `call`. */
struct exchange {
    struct call call; /* first, so that each points to the other */
    struct gate *gate;
    struct json *line;
    bool is_batch;
    const struct json *next_request;
    struct buffer replies;
    enum holding holding;
    bool is_deferred; /* the session is waiting for it */

    bool is_running; /* the gate is in the middle of this call */
    bool is_answered;
    bool wants_reply;
    const struct json *id;
    struct route *route;
    const char *key; /* set while the call is in its account's queue of keyed calls */
    bool is_first_use;
    struct stored_request first_use;
    struct exchange *next_keyed;

    struct exchange *prev, *next;
};

static inline struct exchange *exchange_of(struct call *call)
{
    return (struct exchange *)call;
}

/* method_table.c */
struct route *gate_find_route(struct gate *gate, const char *method);
const char *gate_nearest_method(const struct gate *gate, const char *method); /* or NULL */
int64_t gate_error_code(const struct gate *gate, const struct route *route, const char *reason);
void gate_count_refusal(struct gate *gate, const char *reason);

/* exchange.c: the handlers of a session's lines, and what follows the answer to a call. */
void exchange_on_line(void *gate, struct session *session, const char *line, size_t length);
void exchange_on_overlong(void *gate, struct session *session);
void exchange_answered(struct exchange *exchange);

/* gate.c: refuses one request, or passes it on to its handler. */
void exchange_check(struct exchange *exchange, const struct json *request);

/* keys.c: runs a keyed call unless it has run before; and ends one, with a NULL result if it was
 * refused. */
void keys_begin(struct exchange *exchange, const char *key);
void keys_end(struct exchange *exchange, const char *result);
