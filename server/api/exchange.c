/* Takes a line through its requests, one after the other, and sends what they answered. */
#include "server/api/exchange.h"

#include <stdlib.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/accounts/accounts.h"
#include "server/api/refusals.h"

enum {
    BATCH_MAX_REQUESTS = 64
};

static struct exchange *create(struct gate *gate, struct session *session)
{
    struct exchange *exchange = memory_allocate(sizeof *exchange);
    exchange->gate = gate;
    exchange->call.session = session;
    exchange->holding = HOLD_FOR_ORDER;
    exchange->wants_reply = true;
    return exchange;
}

static void destroy(struct exchange *exchange)
{
    if (exchange->is_deferred)
        session_end_wait(exchange->call.session);
    json_free(exchange->line);
    free(exchange);
}

static void send_replies(struct exchange *exchange)
{
    if (exchange->replies.length == 0)
        return;
    if (exchange->is_batch)
        buffer_append_text(&exchange->replies, "]");
    session_reply(exchange->call.session, &exchange->replies, exchange->holding);
    buffer_free(&exchange->replies);
}

/* Runs requests until one defers its answer, or none is left. */
static void run(struct exchange *exchange)
{
    while (exchange->next_request && session_is_active(exchange->call.session)) {
        const struct json *request = exchange->next_request;
        exchange->next_request = exchange->is_batch ? json_next(request) : NULL;
        exchange->is_answered = false;
        exchange->is_running = true;
        exchange_check(exchange, request);
        exchange->is_running = false;
        if (!exchange->is_answered) {
            exchange->is_deferred = true;
            session_begin_wait(exchange->call.session);
            return;
        }
    }
    send_replies(exchange);
    destroy(exchange);
}

static void resume(uv_idle_t *resumer)
{
    struct gate *gate = resumer->data;
    struct exchange *resuming = gate->resuming;
    gate->resuming = NULL;
    uv_idle_stop(resumer);
    struct exchange *exchange;
    struct exchange *next;
    DL_FOREACH_SAFE (resuming, exchange, next)
        run(exchange);
}

void exchange_answered(struct exchange *exchange)
{
    struct gate *gate = exchange->gate;
    exchange->is_answered = true;
    if (exchange->call.account)
        accounts_release(gate->services.accounts, exchange->call.account);
    exchange->call.account = NULL;
    if (!exchange->next_request)
        send_replies(exchange);
    /* A batch goes on from the loop, not from here, in the middle of someone's callback. */
    if (exchange->is_deferred && !exchange->is_running) {
        DL_APPEND(gate->resuming, exchange);
        uv_idle_start(&gate->resumer, resume);
    }
}

/* A line that is refused as a whole counts as one request. */
static void finish_refused_line(struct exchange *exchange)
{
    session_take_request(exchange->call.session);
    destroy(exchange);
}

static void refuse_line(struct exchange *exchange, enum api_refusal refusal, const char *detail)
{
    api_refuse_saying(&exchange->call, refusal, "%s%s%s", api_refusal_sentence(refusal),
                      detail ? " " : "", detail ? detail : "");
    finish_refused_line(exchange);
}

void exchange_on_line(void *gate, struct session *session, const char *line, size_t length)
{
    struct exchange *exchange = create(gate, session);
    struct problem problem;
    exchange->line = json_parse(line, length, &problem);
    if (!exchange->line) {
        api_refuse_saying(&exchange->call, API_REFUSAL_PARSE_ERROR,
                          "That line is not valid JSON: %s.", problem.text);
        finish_refused_line(exchange);
    } else if (json_type(exchange->line) != JSON_ARRAY) {
        exchange->next_request = exchange->line;
        run(exchange);
    } else if (!json_first(exchange->line)) {
        refuse_line(exchange, API_REFUSAL_INVALID_REQUEST, "A batch may not be empty.");
    } else if (json_count(exchange->line) > BATCH_MAX_REQUESTS) {
        refuse_line(exchange, API_REFUSAL_BATCH_TOO_LARGE, NULL);
    } else {
        exchange->is_batch = true;
        exchange->next_request = json_first(exchange->line);
        run(exchange);
    }
}

void exchange_on_overlong(void *gate, struct session *session)
{
    refuse_line(create(gate, session), API_REFUSAL_LINE_TOO_LONG, NULL);
    session_dismiss(session, api_refusal_word(API_REFUSAL_LINE_TOO_LONG),
                    api_refusal_sentence(API_REFUSAL_LINE_TOO_LONG));
}
