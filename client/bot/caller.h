/*
 * The bot's requests, one at a time. Its parts never chain requests: each looks at what is known
 * and makes the one request that is due. So nothing needs resuming after a dropped line or a rate
 * limit, because the same request is simply due again.
 */
#pragma once

#include "client/link/link.h"
#include "client/platform/timer.h"
#include "common/base/problem.h"
#include "common/json/json.h"

/* What a request does with its answer. Refusals that pass, such as a rate limit, reach neither. */
struct caller_handler {
    void (*accepted)(void *context, const struct json *result); /* may be NULL */
    /* Returns whether the bot can go on. With NULL, it cannot. */
    bool (*refused)(void *context, const char *reason);
    bool is_keyed; /* it spends or creates, and must take effect only once */
};

struct caller {
    struct link *link;
    void (*think)(void *context); /* makes the request that is due, if any */
    void *think_context;
    struct timer timer;
    const struct caller_handler *handler; /* of the request that is out, or NULL */
    void *context;
    bool has_stopped;
    bool has_failed;
    struct problem problem; /* once it has failed */
};

void caller_open(struct caller *caller, struct platform *platform, void (*think)(void *),
                 void *context);

/* Run the loop afterwards, to finish closing. */
void caller_close(struct caller *caller);

/* Has `think` called from the loop, once the link is ready and no request is out. */
void caller_wake(struct caller *caller);

/* Takes `params`, which may be NULL. The answer wakes the caller. Returns true, so that a part can
 * `return caller_send(...)` to say that it had something to do. */
bool caller_send(struct caller *caller, const char *method, struct json *params,
                 const struct caller_handler *handler, void *context);

/* Each stops the loop. `caller_fail` returns true, as `caller_send` does. */
void caller_finish(struct caller *caller);
bool caller_fail(struct caller *caller, const char *format, ...) PRINTF_LIKE(2, 3);
