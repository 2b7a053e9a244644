/* Sends one request at a time, and waits out the refusals that pass by themselves. */
#include "client/bot/caller.h"

#include <string.h>

enum {
    DEFAULT_RETRY_MS = 250,
    MAX_RETRY_MS = 60 * 1000,
};

void caller_open(struct caller *caller, uv_loop_t *loop, void (*think)(void *), void *context)
{
    *caller = (struct caller){.link = link_create(loop), .think = think, .think_context = context};
    uv_timer_init(loop, &caller->timer);
    caller->timer.data = caller;
}

void caller_close(struct caller *caller)
{
    link_destroy(caller->link);
    uv_close((uv_handle_t *)&caller->timer, NULL);
}

static void on_timer(uv_timer_t *timer)
{
    struct caller *caller = timer->data;
    if (!caller->has_stopped && !caller->handler && link_state(caller->link) == LINK_READY)
        caller->think(caller->think_context);
}

void caller_wake(struct caller *caller)
{
    if (!uv_is_active((uv_handle_t *)&caller->timer))
        uv_timer_start(&caller->timer, on_timer, 0, 0);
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
        uv_timer_start(&caller->timer, on_timer, (uint64_t)wait_ms, 0);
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
    uv_stop(caller->timer.loop);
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
