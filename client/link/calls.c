/* The requests that wait for a reply. */
#include "client/link/calls.h"

#include <stdlib.h>
#include <utlist.h>

#include "common/base/memory.h"

struct pending_call *pending_add(struct pending_calls *calls, const char *method,
                                 struct json *params)
{
    struct pending_call *call = memory_allocate(sizeof *call);
    call->id = ++calls->last_id;
    call->method = memory_copy_text(method);
    call->params = params;
    DL_APPEND(calls->first, call);
    return call;
}

struct pending_call *pending_find(const struct pending_calls *calls, int64_t id)
{
    struct pending_call *call = NULL;
    DL_SEARCH_SCALAR(calls->first, call, id, id);
    return call;
}

static void free_call(struct pending_call *call)
{
    json_free(call->params);
    free(call->method);
    free(call);
}

void pending_answer(struct pending_calls *calls, struct pending_call *call,
                    const struct link_reply *reply)
{
    DL_DELETE(calls->first, call);
    if (call->answered != NULL)
        call->answered(call->context, reply);
    free_call(call);
}

static struct pending_call *first_to_fail(const struct pending_calls *calls, int64_t last_id,
                                          bool also_keyed)
{
    struct pending_call *call = calls->first;
    while (call != NULL && call->keyed && !also_keyed)
        call = call->next;
    return call != NULL && call->id <= last_id ? call : NULL;
}

void pending_fail(struct pending_calls *calls, bool also_keyed)
{
    const struct link_reply reply = {.reason = LINK_REASON_CONNECTION_LOST,
                                     .message = "There is no connection to the arena just now."};
    /* An answer may add or remove calls, so the search starts over each time. */
    int64_t last_id = calls->last_id;
    struct pending_call *call = NULL;
    while ((call = first_to_fail(calls, last_id, also_keyed)) != NULL)
        pending_answer(calls, call, &reply);
}

void pending_silence(struct pending_calls *calls, const void *context)
{
    for (struct pending_call *call = calls->first; call != NULL; call = call->next)
        if (call->context == context)
            call->answered = NULL;
}

void pending_clear(struct pending_calls *calls)
{
    while (calls->first != NULL) {
        struct pending_call *call = calls->first;
        calls->first = call->next;
        free_call(call);
    }
}

struct link_reply pending_read_reply(const struct json *response)
{
    const struct json *result = json_get(response, "result");
    if (result != NULL)
        return (struct link_reply){.result = result};
    const struct json *error = json_get(response, "error");
    const struct json *data = json_get(error, "data");
    return (struct link_reply){
        .reason = json_get_string(data, "reason", "refused"),
        .message = json_get_string(error, "message", "The arena refused, without saying why."),
        .data = data,
    };
}
