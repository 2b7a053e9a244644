/* The table of methods, and the counters. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/base/nearest.h"
#include "common/schema/schema.h"
#include "server/accounts/logins.h"
#include "server/api/exchange.h"

enum {
    CODE_SERVER_ERROR = -32000
}; /* for a reason that the schema fails to list */

struct refusal_count {
    char *reason;
    uint64_t count;
    UT_hash_handle hh;
};

struct context_copy {
    void *bytes;
    struct context_copy *next;
};

static void on_session_closed(void *context, struct session *session)
{
    struct gate *gate = context;
    accounts_log_out(gate->services.accounts, session);
}

struct gate *gate_open(const struct gate_services *services)
{
    struct gate *gate = memory_allocate(sizeof *gate);
    gate->services = *services;
    gate->document = schemas_openrpc(services->schemas);
    gate->document_text = json_to_text(gate->document);
    gate->no_params = json_new_object();
    gate->limiter = limiter_create();
    uv_idle_init(services->loop, &gate->resumer);
    gate->resumer.data = gate;
    struct session_handlers handlers = {
        .context = gate,
        .on_line = exchange_on_line,
        .on_overlong = exchange_on_overlong,
        .on_closed = on_session_closed,
    };
    sessions_set_handlers(services->sessions, &handlers);
    return gate;
}

static void on_resumer_closed(uv_handle_t *resumer)
{
    free(resumer->data);
}

static void free_tables(struct gate *gate)
{
    struct route *route = gate->routes;
    HASH_CLEAR(hh, gate->routes);
    for (struct route *next; route; route = next) {
        next = route->hh.next;
        free(route);
    }
    struct refusal_count *count = gate->refusal_counts;
    HASH_CLEAR(hh, gate->refusal_counts);
    for (struct refusal_count *next; count; count = next) {
        next = count->hh.next;
        free(count->reason);
        free(count);
    }
    for (struct context_copy *copy = gate->context_copies, *next; copy; copy = next) {
        next = copy->next;
        free(copy->bytes);
        free(copy);
    }
}

void gate_close(struct gate *gate)
{
    assert(!gate->resuming && !gate->key_queues);
    free_tables(gate);
    limiter_destroy(gate->limiter);
    json_free(gate->no_params);
    json_free(gate->document);
    free(gate->document_text);
    uv_close((uv_handle_t *)&gate->resumer, on_resumer_closed);
}

static const struct json *find_description(const struct gate *gate, const char *name)
{
    JSON_EACH (method, json_get(gate->document, "methods"))
        if (strcmp(json_get_string(method, "name", ""), name) == 0)
            return method;
    return NULL;
}

void gate_add(struct gate *gate, const struct method *methods, void *context)
{
    for (const struct method *method = methods; method->name; method++) {
        assert(find_description(gate, method->name) && "the schema describes every method");
        assert(!gate_find_route(gate, method->name) && "a method has one handler");
        struct route *route = memory_allocate(sizeof *route);
        route->method = method;
        route->context = context;
        route->parameters = schemas_parameters(gate->services.schemas, method->name);
        route->errors = json_get(find_description(gate, method->name), "errors");
        HASH_ADD_KEYPTR(hh, gate->routes, method->name, strlen(method->name), route);
    }
}

void gate_add_copying(struct gate *gate, const struct method *methods, const void *context,
                      size_t context_size)
{
    struct context_copy *copy = memory_allocate(sizeof *copy);
    copy->bytes = memory_copy(context, context_size);
    LL_PREPEND(gate->context_copies, copy);
    gate_add(gate, methods, copy->bytes);
}

struct route *gate_find_route(struct gate *gate, const char *method)
{
    struct route *route;
    HASH_FIND_STR(gate->routes, method, route);
    return route;
}

const char *gate_nearest_method(const struct gate *gate, const char *method)
{
    struct nearest nearest = {.typed = method};
    for (const struct route *route = gate->routes; route; route = route->hh.next)
        nearest_consider(&nearest, route->method->name);
    return nearest.best;
}

int64_t gate_error_code(const struct gate *gate, const struct route *route, const char *reason)
{
    JSON_EACH (error, route ? route->errors : NULL)
        if (strcmp(json_get_string(json_get(error, "data"), "reason", ""), reason) == 0)
            return json_get_integer(error, "code", CODE_SERVER_ERROR);
    const struct json *shared = json_get(json_get(gate->document, "components"), "errors");
    return json_get_integer(json_get(shared, reason), "code", CODE_SERVER_ERROR);
}

const char *gate_document(const struct gate *gate)
{
    return gate->document_text;
}

void gate_count_refusal(struct gate *gate, const char *reason)
{
    struct refusal_count *count;
    HASH_FIND_STR(gate->refusal_counts, reason, count);
    if (!count) {
        count = memory_allocate(sizeof *count);
        count->reason = memory_copy_text(reason);
        HASH_ADD_STR(gate->refusal_counts, reason, count);
    }
    count->count++;
}

void gate_visit_request_counts(const struct gate *gate, gate_count_fn *visit, void *context)
{
    for (const struct route *route = gate->routes; route; route = route->hh.next)
        visit(context, route->method->name, route->requests);
}

void gate_visit_refusal_counts(const struct gate *gate, gate_count_fn *visit, void *context)
{
    for (const struct refusal_count *count = gate->refusal_counts; count; count = count->hh.next)
        visit(context, count->reason, count->count);
}
