/* Turns a call's answer into a JSON-RPC response. */
#include "server/api/call.h"

#include <assert.h>
#include <stdlib.h>

#include "server/accounts/accounts.h"
#include "server/api/exchange.h"
#include "server/api/refusals.h"

/* `member` is "result" or "error". */
static void append_response(struct exchange *exchange, const char *member, const char *value)
{
    assert(!exchange->is_answered);
    struct buffer *replies = &exchange->replies;
    if (!exchange->wants_reply)
        return;
    if (exchange->is_batch)
        buffer_append_text(replies, replies->length == 0 ? "[" : ",");
    buffer_append_text(replies, "{\"jsonrpc\":\"2.0\",\"id\":");
    if (exchange->id)
        json_print(exchange->id, replies);
    else
        buffer_append_text(replies, "null");
    buffer_append_text(replies, ",\"");
    buffer_append_text(replies, member);
    buffer_append_text(replies, "\":");
    buffer_append_text(replies, value);
    buffer_append_text(replies, "}");
}

static void finish(struct exchange *exchange, const char *result)
{
    if (exchange->key)
        keys_end(exchange, result);
    exchange_answered(exchange);
}

void call_reply_text(struct call *call, const char *result)
{
    append_response(exchange_of(call), "result", result);
    finish(exchange_of(call), result);
}

void call_reply(struct call *call, struct json *result)
{
    char *text = result ? json_to_text(result) : NULL;
    json_free(result);
    call_reply_text(call, text ? text : "{}");
    free(text);
}

void call_refuse_with(struct call *call, const char *reason, const char *sentence,
                      struct json *data)
{
    struct exchange *exchange = exchange_of(call);
    struct json *error = json_new_object();
    json_add_integer(error, "code", gate_error_code(exchange->gate, exchange->route, reason));
    json_add_string(error, "message", sentence);
    json_set(json_add(error, "data", data), "reason", json_new_string(reason));
    char *text = json_to_text(error);
    json_free(error);
    gate_count_refusal(exchange->gate, reason);
    append_response(exchange, "error", text);
    free(text);
    finish(exchange, NULL);
}

void call_refuse(struct call *call, const char *reason, const char *sentence)
{
    call_refuse_with(call, reason, sentence, json_new_object());
}

void call_refuse_field(struct call *call, const char *field, const char *sentence)
{
    struct json *data = json_new_object();
    json_add_string(data, "field", field);
    call_refuse_with(call, api_refusal_word(API_REFUSAL_INVALID_PARAMS), sentence, data);
}

void call_refuse_unreadable(struct call *call)
{
    api_refuse(call, API_REFUSAL_STORAGE_UNAVAILABLE);
}

void call_retry(struct call *call)
{
    const struct route *route = exchange_of(call)->route;
    route->method->handle(route->context, call);
}

bool call_moderates(const struct call *call)
{
    return call->account && call->account->is_moderator && !session_is_play_only(call->session);
}
