/* The checks that a request passes on the way to its handler. Each returns false once it has
 * refused the call. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/schema/schema.h"
#include "server/accounts/accounts.h"
#include "server/api/exchange.h"
#include "server/api/refusals.h"

enum {
    BATCH_MAX_REPLY_BYTES = 1024 * 1024
}; /* past this, the rest of a batch is refused */

static bool refuse(struct exchange *exchange, enum api_refusal refusal)
{
    api_refuse(&exchange->call, refusal);
    return false;
}

static bool is_valid_id(const struct json *id)
{
    enum json_type type = json_type(id);
    return type == JSON_ABSENT || type == JSON_NULL || type == JSON_NUMBER || type == JSON_STRING;
}

static const char *find_envelope_fault(const struct json *request)
{
    enum json_type params = json_type(json_get(request, "params"));
    if (json_type(request) != JSON_OBJECT)
        return "A request must be an object.";
    if (strcmp(json_get_string(request, "jsonrpc", ""), "2.0") != 0)
        return "A request must have \"jsonrpc\": \"2.0\".";
    if (!json_get_string(request, "method", NULL))
        return "A request must have a 'method', which is a string.";
    if (!is_valid_id(json_get(request, "id")))
        return "A request's 'id' must be a string, a number or null.";
    if (params != JSON_ABSENT && params != JSON_OBJECT && params != JSON_ARRAY)
        return "A request's 'params' must be an object, or left out.";
    return NULL;
}

static bool check_envelope(struct exchange *exchange, const struct json *request)
{
    const struct json *id = json_get(request, "id");
    const char *fault = find_envelope_fault(request);
    exchange->id = is_valid_id(id) ? id : NULL;
    exchange->wants_reply = id || fault;
    if (fault)
        api_refuse_saying(&exchange->call, API_REFUSAL_INVALID_REQUEST, "%s", fault);
    return !fault;
}

static bool check_connection(struct exchange *exchange, int64_t wait_ms)
{
    struct session *session = exchange->call.session;
    if (session_lacks_tls(session)) {
        api_refuse(&exchange->call, API_REFUSAL_TLS_REQUIRED);
        if (!exchange->next_request) {
            session_dismiss(session, api_refusal_word(API_REFUSAL_TLS_REQUIRED),
                            api_refusal_sentence(API_REFUSAL_TLS_REQUIRED));
        }
        return false;
    }
    if (wait_ms > 0) {
        api_refuse_for_now(&exchange->call, wait_ms);
        return false;
    }
    if (exchange->replies.length > BATCH_MAX_REPLY_BYTES) {
        api_refuse_saying(&exchange->call, API_REFUSAL_BATCH_TOO_LARGE,
                          "The replies to this batch have passed 1 MiB. Send the rest apart.");
        return false;
    }
    return true;
}

static bool check_method(struct exchange *exchange, const char *method)
{
    exchange->route = gate_find_route(exchange->gate, method);
    if (exchange->route) {
        exchange->route->requests++;
        return true;
    }
    const char *nearest = gate_nearest_method(exchange->gate, method);
    if (!nearest)
        return refuse(exchange, API_REFUSAL_METHOD_NOT_FOUND);
    api_refuse_saying(&exchange->call, API_REFUSAL_METHOD_NOT_FOUND, "%s Did you mean %s?",
                      api_refusal_sentence(API_REFUSAL_METHOD_NOT_FOUND), nearest);
    return false;
}

static bool check_access(struct exchange *exchange)
{
    enum method_access access = exchange->route->method->access;
    const struct account *account = exchange->call.account;
    bool needs_role = access == ACCESS_MODERATOR || access == ACCESS_HOST;
    if (access == ACCESS_ANYONE || (needs_role && session_is_host(exchange->call.session)))
        return true;
    if (!account)
        return refuse(exchange, API_REFUSAL_NOT_LOGGED_IN);
    if (access == ACCESS_HOST || (access == ACCESS_MODERATOR && !account->is_moderator))
        return refuse(exchange, API_REFUSAL_FORBIDDEN);
    if (access != ACCESS_PLAYER && session_is_play_only(exchange->call.session))
        return refuse(exchange, API_REFUSAL_PLAY_ONLY);
    return true;
}

/* Since none is accepted where it can be overheard, no client has a reason to send one. */
static bool check_secrets(struct exchange *exchange)
{
    static const char *const lasting[] = {"password", "join_password", "secret"};
    for (size_t index = 0; index < COUNT_OF(lasting); index++)
        if (session_is_exposed(exchange->call.session) &&
            json_get(exchange->call.params, lasting[index]))
            return refuse(exchange, API_REFUSAL_NEEDS_ENCRYPTION);
    return true;
}

static bool check_method_rate(struct exchange *exchange)
{
    const struct rate *rate = exchange->route->method->rate;
    const struct call *call = &exchange->call;
    if (!rate || session_is_trusted(call->session))
        return true;
    char key[NET_ADDRESS_TEXT_SIZE];
    if (call->account)
        snprintf(key, sizeof key, "%" PRId64, call->account->id);
    else
        session_household(call->session, key);
    int64_t now_us = (int64_t)uv_now(exchange->gate->services.loop) * 1000;
    int64_t wait_ms = limiter_take(exchange->gate->limiter, rate, key, now_us);
    if (wait_ms > 0)
        api_refuse_for_now(&exchange->call, wait_ms);
    return wait_ms == 0;
}

/* It comes before the parameters, since another protocol's `hello` may have others. */
static bool check_protocol(struct exchange *exchange, const struct json *params)
{
    int protocol = json_get_int(params, "protocol", -1);
    if (protocol < 0 || protocol == PROTOCOL_NUMBER ||
        strcmp(exchange->route->method->name, "hello") != 0)
        return true;
    api_refuse_saying(&exchange->call, API_REFUSAL_PROTOCOL_MISMATCH,
                      "The client speaks protocol %d and the server speaks protocol %d. "
                      "Upgrade the older one.",
                      protocol, PROTOCOL_NUMBER);
    return false;
}

static bool check_params(struct exchange *exchange, const struct json *params)
{
    if (json_type(params) == JSON_ARRAY && json_first(params)) {
        call_refuse_field(&exchange->call, "params", "Parameters go by name, in an object.");
        return false;
    }
    exchange->call.params = json_type(params) == JSON_OBJECT ? params : exchange->gate->no_params;
    struct schema_fault fault;
    if (schema_check(exchange->gate->services.schemas, exchange->route->parameters,
                     exchange->call.params, &fault))
        return true;
    const char *field = fault.path[0] ? fault.path : "params";
    problem_describe(&fault.cause, "'%s' %s", field, fault.cause.text);
    size_t length = strlen(fault.cause.text);
    if (!strchr(".?", fault.cause.text[length - 1]))
        problem_describe(&fault.cause, "%s.", fault.cause.text);
    call_refuse_field(&exchange->call, field, fault.cause.text);
    return false;
}

static bool check_storage(struct exchange *exchange)
{
    if (exchange->route->method->effect == EFFECT_CHANGES &&
        store_is_full(exchange->gate->services.store))
        return refuse(exchange, API_REFUSAL_STORAGE_UNAVAILABLE);
    return true;
}

void exchange_check(struct exchange *exchange, const struct json *request)
{
    struct call *call = &exchange->call;
    int64_t wait_ms = session_take_request(call->session);
    exchange->route = NULL;
    call->account = session_account(call->session);
    if (call->account)
        accounts_hold(exchange->gate->services.accounts, call->account);

    if (!check_envelope(exchange, request) || !check_connection(exchange, wait_ms) ||
        !check_method(exchange, json_get_string(request, "method", "")) ||
        !check_access(exchange) || !check_method_rate(exchange) ||
        !check_protocol(exchange, json_get(request, "params")) ||
        !check_params(exchange, json_get(request, "params")) || !check_secrets(exchange) ||
        !check_storage(exchange))
        return;

    if (exchange->route->method->effect != EFFECT_NONE)
        exchange->holding = HOLD_FOR_COMMIT;
    const char *key = json_get_string(call->params, "key", NULL);
    /* A method that needs no login has no account to keep its key under, and sees to it itself. */
    if (key && call->account && exchange->route->method->access != ACCESS_ANYONE)
        keys_begin(exchange, key);
    else
        call_retry(call);
}
