/* The link's calls, listeners and state. attempt.c gets it connected. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/link/link_private.h"
#include "common/base/memory.h"

struct link *link_create(struct platform *platform)
{
    struct link *link = memory_allocate(sizeof *link);
    link->platform = platform;
    return link;
}

struct platform *link_platform(const struct link *link)
{
    return link->platform;
}

void link_destroy(struct link *link)
{
    link_close(link);
    timer_stop(&link->failure_timer);
    free(link->listeners);
    free(link->required_key);
    free(link->address);
    free(link);
}

static void set_address(struct link *link, const char *address)
{
    char *copy = memory_copy_text(address); /* `address` may be the old one */
    free(link->address);
    link->address = copy;
}

void link_open(struct link *link, const struct link_target *target)
{
    char *key = target->pinned_key != NULL ? memory_copy_text(target->pinned_key) : NULL;
    link_close(link);
    set_address(link, target->address);
    text_copy(link->web_path, sizeof link->web_path,
              target->web_path != NULL ? target->web_path : "");
    link->is_behind_web_server = false;
    link->security = target->security;
    link->has_upgraded = link->is_upgrade_a_guess = false;
    free(link->required_key);
    link->required_key = key;
    link->pinned = link->shown = (struct tls_identity){0};
    link->extra_patience_ms = 0;
    link->state = LINK_CONNECTING;
    attempt_after(link, 0);
}

void link_close(struct link *link)
{
    attempt_abandon(link);
    pending_clear(&link->calls);
    decoded_clear(&link->hello);
    decoded_clear(&link->login);
    link->state = LINK_CLOSED;
}

static void fail_unsendable_calls(struct link *link)
{
    if (link->state != LINK_READY && link->state != LINK_CONNECTING)
        pending_fail(&link->calls, link->state != LINK_RECONNECTING);
}

static void on_failure_due(void *link)
{
    fail_unsendable_calls(link);
}

void link_retry(struct link *link, const char *address)
{
    if (address != NULL)
        set_address(link, address);
    attempt_abandon(link);
    link->state = link_hello(link) != NULL ? LINK_RECONNECTING : LINK_CONNECTING;
    timer_start(&link->failure_timer, link->platform, 0, on_failure_due, link);
    attempt_after(link, 0);
}

static void tell_change(struct link *link)
{
    for (size_t i = 0; i < link->listener_count; i++) {
        struct listening listening = link->listeners[i];
        if (listening.listener != NULL && listening.listener->changed != NULL)
            listening.listener->changed(listening.context);
    }
}

void link_enter(struct link *link, enum link_state state)
{
    link->state = state;
    tell_change(link);
    fail_unsendable_calls(link);
}

void link_tell_listeners(struct link *link, const char *method, const struct json *params)
{
    if (strcmp(method, "server.stalled") == 0 || strcmp(method, "server.resumed") == 0)
        tell_change(link);
    for (size_t i = 0; i < link->listener_count; i++) {
        struct listening listening = link->listeners[i];
        if (listening.listener != NULL && listening.listener->notified != NULL)
            listening.listener->notified(listening.context, method, params);
    }
}

/* False if the result is a login that cannot be read. */
static bool follow_login(struct link *link, const struct pending_call *call,
                         const struct json *result, struct problem *problem)
{
    const char *method = call->method;
    struct login_view *login = link->login.value;
    if (strcmp(method, "account.logout") == 0 || strcmp(method, "account.delete") == 0) {
        decoded_clear(&link->login);
    } else if (strcmp(method, "account.set_password") == 0 && login != NULL) {
        login->has_password = true;
    } else if (strcmp(method, "account.create") == 0 || strcmp(method, "account.login") == 0) {
        link->takes_seat = json_get_boolean(call->params, "seat", true);
        return decoded_set(&link->login, SHAPE(login_view), result, problem);
    }
    return true;
}

void link_take_reply(void *owner, int64_t id, const struct json *response)
{
    struct link *link = owner;
    struct pending_call *call = pending_find(&link->calls, id);
    if (call == NULL)
        return;
    struct link_reply reply = pending_read_reply(response);
    struct problem problem;
    if (reply.result != NULL && !follow_login(link, call, reply.result, &problem))
        reply = (struct link_reply){.reason = "unreadable", .message = problem.text};
    pending_answer(&link->calls, call, &reply);
}

static struct pending_call *start_call(struct link *link, const char *method, struct json *params,
                                       void (*answered)(void *, const struct link_reply *),
                                       void *context)
{
    struct pending_call *call = pending_add(&link->calls, method, params);
    call->answered = answered;
    call->context = context;
    if (link->state == LINK_READY)
        connection_send(link->connection, call->id, method, params);
    else
        timer_start(&link->failure_timer, link->platform, 0, on_failure_due, link);
    return call;
}

void link_call(struct link *link, const char *method, struct json *params,
               void (*answered)(void *context, const struct link_reply *reply), void *context)
{
    start_call(link, method, params, answered, context);
}

void link_call_keyed(struct link *link, const char *method, struct json *params,
                     void (*answered)(void *context, const struct link_reply *reply), void *context)
{
    char key[TOKEN_SIZE];
    link_make_token(link, key);
    if (params == NULL)
        params = json_new_object();
    json_add_string(params, "key", key);
    start_call(link, method, params, answered, context)->keyed = true;
}

void link_listen(struct link *link, const struct link_listener *listener, void *context)
{
    /* Only places at the end are used again, which keeps the order. */
    while (link->listener_count > 0 && link->listeners[link->listener_count - 1].listener == NULL)
        link->listener_count--;
    link->listeners =
        memory_resize_array(link->listeners, link->listener_count + 1, sizeof *link->listeners);
    link->listeners[link->listener_count++] = (struct listening){listener, context};
}

void link_forget(struct link *link, const void *context)
{
    pending_silence(&link->calls, context);
    for (size_t i = 0; i < link->listener_count; i++)
        if (link->listeners[i].context == context)
            link->listeners[i].listener = NULL;
}

enum link_state link_state(const struct link *link)
{
    return link->state;
}

void link_watch_closely(struct link *link, bool is_watchful)
{
    if (link->connection != NULL && is_watchful != link->is_watchful)
        connection_watch_closely(link->connection, is_watchful);
    link->is_watchful = is_watchful;
}

bool link_stalled(const struct link *link)
{
    return link->connection != NULL && connection_stalled(link->connection);
}

enum link_end link_ending(const struct link *link)
{
    return link->ending;
}

const char *link_trouble(const struct link *link)
{
    return link->trouble.text;
}

const char *link_web_path(const struct link *link)
{
    return link->web_path;
}

const char *link_address(const struct link *link)
{
    return link->address != NULL ? link->address : "";
}

const struct hello_view *link_hello(const struct link *link)
{
    return link->hello.value;
}

const char *link_arena(const struct link *link)
{
    return link_hello(link) != NULL ? link_hello(link)->arena : "";
}

const char *link_server_key(const struct link *link)
{
    return link->shown.fingerprint[0] != '\0' ? link->shown.fingerprint : NULL;
}

bool link_server_verified(const struct link *link)
{
    return link->shown.is_verified;
}

const char *link_server_names(const struct link *link)
{
    return link->shown.names;
}

const struct login_view *link_login(const struct link *link)
{
    return link->login.value;
}

const char *link_account_name(const struct link *link)
{
    return link_login(link) != NULL ? link_login(link)->name : "";
}

void link_make_token(const struct link *link, char token[TOKEN_SIZE])
{
    unsigned char bytes[TOKEN_SIZE / 2];
    link->platform->fill_randomly(link->platform, bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(&token[2 * i], 3, "%02x", bytes[i]);
}
