/* Sends one request at a time, and waits out the refusals that pass by themselves. */
#include "client/bot/caller.h"

#include <string.h>

enum {
    DEFAULT_RETRY_MS = 250,
    MAX_RETRY_MS = 60 * 1000,
};

void caller_open(struct caller *caller, struct platform *platform, void (*think)(void *),
                 void *context)
{
    *caller =
        (struct caller){.link = link_create(platform), .think = think, .think_context = context};
}

void caller_close(struct caller *caller)
{
    link_destroy(caller->link);
    timer_stop(&caller->timer);
}

static void on_timer(void *context)
{
    struct caller *caller = context;
    if (!caller->has_stopped && !caller->handler && link_state(caller->link) == LINK_READY)
        caller->think(caller->think_context);
}

void caller_wake(struct caller *caller)
{
    if (!timer_is_running(&caller->timer))
        timer_start(&caller->timer, link_platform(caller->link), 0, on_timer, caller);
}

static bool will_pass(const char *reason)
{
    static const char *const passing[] = {LINK_REASON_CONNECTION_LOST, "rate_limited",
                                          "server_busy", "storage_unavailable"};
    for (size_t index = 0; index < COUNT_OF(passing); index++)
        if (strcmp(reason, passing[index]) == 0)
            return true;
    return false;
}

static void on_answered(void *context, const struct link_reply *reply)
{
    struct caller *caller = context;
    const struct caller_handler *handler = caller->handler;
    caller->handler = NULL;
    if (reply->result) {
        if (handler->accepted)
            handler->accepted(caller->context, reply->result);
    } else if (will_pass(reply->reason)) {
        int64_t wait_ms = json_get_integer(reply->data, "retry_after_ms", DEFAULT_RETRY_MS);
        wait_ms = wait_ms < 1 ? 1 : wait_ms > MAX_RETRY_MS ? MAX_RETRY_MS : wait_ms;
        timer_start(&caller->timer, link_platform(caller->link), (uint64_t)wait_ms, on_timer,
                    caller);
    } else if (!handler->refused || !handler->refused(caller->context, reply->reason)) {
        caller_fail(caller, "%s", reply->message);
    }
    caller_wake(caller);
}

bool caller_send(struct caller *caller, const char *method, struct json *params,
                 const struct caller_handler *handler, void *context)
{
    caller->handler = handler;
    caller->context = context;
    (handler->is_keyed ? link_call_keyed : link_call)(caller->link, method, params, on_answered,
                                                      caller);
    return true;
}

void caller_finish(struct caller *caller)
{
    caller->has_stopped = true;
}

bool caller_fail(struct caller *caller, const char *format, ...)
{
    if (!caller->has_stopped) {
        struct buffer text = {0};
        va_list arguments;
        va_start(arguments, format);
        buffer_format_list(&text, format, arguments);
        va_end(arguments);
        problem_describe(&caller->problem, "%s", buffer_text(&text));
        buffer_free(&text);
        caller->has_failed = true;
        caller_finish(caller);
    }
    return true;
}
