/* The life of a connection, from the listener to its close. */
#include <assert.h>
#include <stdlib.h>
#include <uthash.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/log/log.h"
#include "server/session/state.h"
#include "server/session/topics.h"
#include "server/store/store.h"

enum {
    /* A connection over the limit may stay until it shows whether it speaks TLS, so that it can
     * be told why it is turned away. */
    UNWELCOME_MAX = 32,
    UNWELCOME_STAY_MS = 1000,
};

struct household {
    struct net_address address;
    size_t connections;
    UT_hash_handle hh;
};

static bool is_listed(struct address_ranges list, const struct net_address *address)
{
    for (size_t index = 0; index < list.count; index++) {
        if (net_range_contains(&list.ranges[index], address))
            return true;
    }
    return false;
}

static void learn_peer(struct session *session)
{
    session->peer = *net_stream_peer(session->stream);
    net_address_format(&session->peer, session->address);
    session->is_trusted = is_listed(session->sessions->policy.trusted, &session->peer);
}

/* Counts the session against its address. False if that has all the connections it may. */
static bool join_household(struct session *session)
{
    struct sessions *sessions = session->sessions;
    if (session->household || session_is_trusted(session))
        return true;
    struct net_address address = net_address_household(&session->peer);
    struct household *household;
    HASH_FIND(hh, sessions->households, &address, sizeof address, household);
    if (!household) {
        household = memory_allocate(sizeof *household);
        household->address = address;
        HASH_ADD(hh, sessions->households, address, sizeof address, household);
    }
    if (household->connections >= sessions->policy.max_connections_per_address)
        return false;
    household->connections++;
    session->household = household;
    return true;
}

static void leave_household(struct session *session)
{
    struct household *household = session->household;
    if (household && --household->connections == 0) {
        HASH_DEL(session->sessions->households, household);
        free(household);
    }
}

static void turn_away(void *context)
{
    session_dismiss(context, "too_many_connections",
                    "The server has all the connections it takes, in all or from your address.");
}

static void make_unwelcome(struct session *session)
{
    struct sessions *sessions = session->sessions;
    session->is_unwelcome = true;
    if (++sessions->unwelcome_count > UNWELCOME_MAX) {
        session->is_dismissed = true;
        net_stream_close(session->stream);
        return;
    }
    clock_timer_start(sessions->services.clock, &session->login_timer, UNWELCOME_STAY_MS, turn_away,
                      session);
}

static void write_alert(struct session *session, const char *method)
{
    struct message *message = message_from_notification(method, "{}");
    net_stream_write(session->stream, message->text, message->length);
    message_release(message);
}

static void on_open(void *owner)
{
    struct session *session = owner;
    session->has_spoken = true;
    learn_peer(session);
    if (!session->is_unwelcome) {
        session_update_login_timer(session);
        if (!join_household(session))
            make_unwelcome(session);
    }
    if (session->is_unwelcome)
        turn_away(session);
    else if (store_is_stalled(session->sessions->services.store))
        write_alert(session, "server.stalled");
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct session *session = owner;
    const struct session_handlers *handlers = &session->sessions->handlers;
    session_charge(session, length);
    if (session_is_active(session))
        handlers->on_line(handlers->context, session, line, length);
}

static void on_overlong(void *owner)
{
    struct session *session = owner;
    const struct session_handlers *handlers = &session->sessions->handlers;
    if (session_is_active(session))
        handlers->on_overlong(handlers->context, session);
}

static void on_input_end(void *owner)
{
    struct session *session = owner;
    session->is_input_ended = true;
    session_schedule_flush(session);
}

static void on_drained(void *owner)
{
    session_schedule_flush(owner);
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    struct session *session = owner;
    struct sessions *sessions = session->sessions;
    bool is_noteworthy = cause == NET_CLOSED_PROXY;
    LOG_AT(sessions->services.log, is_noteworthy ? LOG_LEVEL_WARNING : LOG_LEVEL_DEBUG,
           "connection_closed", LOG_TEXT("address", session->address), LOG_TEXT("cause", detail));
    session->stream = NULL;
    DL_DELETE(sessions->open, session);
    sessions->open_count--;
    sessions->last_closed_ms = uv_now(sessions->services.loop);
    if (session->is_unwelcome)
        sessions->unwelcome_count--;
    sessions->handlers.on_closed(sessions->handlers.context, session);
    topics_forget(sessions->services.topics, session);
    leave_household(session);
    session_cancel_flush(session);
    session_leave_queue(session);
    outbox_clear(&session->outbox);
    clock_timer_stop(sessions->services.clock, &session->login_timer);
    clock_timer_stop(sessions->services.clock, &session->reader_timer);
    if (session->is_waiting)
        sessions->closed_but_held_count++;
    else
        free(session);
}

static const struct net_stream_handlers stream_handlers = {
    .on_open = on_open,
    .on_line = on_line,
    .on_overlong = on_overlong,
    .on_input_end = on_input_end,
    .on_drained = on_drained,
    .on_closed = on_closed,
};

static bool is_within_limits(struct session *session)
{
    const struct sessions *sessions = session->sessions;
    if (session->is_host)
        return true;
    if (sessions->open_count - sessions->unwelcome_count > sessions->policy.max_connections)
        return false;
    /* Behind a proxy, whose connection it is will be known only from the header. */
    return is_listed(sessions->policy.proxies, &session->peer) || join_household(session);
}

void sessions_accept(struct sessions *sessions, uv_stream_t *listener, enum session_origin origin)
{
    struct session *session = memory_allocate(sizeof *session);
    session->sessions = sessions;
    session->origin = origin;
    session->is_host = origin == ORIGIN_ADMIN_SOCKET;
    struct net_stream_options options = {
        .handlers = &stream_handlers,
        .owner = session,
        .max_line_bytes = SESSION_LINE_MAX_BYTES,
        .tls = session->is_host ? NULL : sessions->tls,
        .proxies = sessions->policy.proxies.ranges,
        .proxy_count = session->is_host ? 0 : sessions->policy.proxies.count,
    };
    session->stream = net_stream_accept(listener, &options);
    if (!session->stream) {
        free(session);
        return;
    }
    session->id = ++sessions->last_id;
    DL_APPEND(sessions->open, session);
    sessions->open_count++;
    learn_peer(session);
    session_update_login_timer(session);
    if (!is_within_limits(session))
        make_unwelcome(session);
}

struct sessions *sessions_open(const struct sessions_services *services,
                               const struct session_policy *policy)
{
    struct sessions *sessions = memory_allocate(sizeof *sessions);
    sessions->services = *services;
    sessions->policy = *policy;
    sessions->last_closed_ms = uv_now(services->loop);
    uv_prepare_init(services->loop, &sessions->flusher);
    uv_idle_init(services->loop, &sessions->usher);
    sessions->flusher.data = sessions->usher.data = sessions;
    uv_prepare_start(&sessions->flusher, sessions_flush);
    return sessions;
}

static void on_usher_closed(uv_handle_t *usher)
{
    free(usher->data);
}

static void on_flusher_closed(uv_handle_t *flusher)
{
    struct sessions *sessions = flusher->data;
    uv_close((uv_handle_t *)&sessions->usher, on_usher_closed);
}

void sessions_close(struct sessions *sessions)
{
    assert(sessions_are_gone(sessions));
    uv_close((uv_handle_t *)&sessions->flusher, on_flusher_closed);
}

void sessions_set_handlers(struct sessions *sessions, const struct session_handlers *handlers)
{
    sessions->handlers = *handlers;
}

void sessions_set_tls(struct sessions *sessions, struct tls_context *tls)
{
    sessions->tls = tls;
}

struct session *sessions_next(struct sessions *sessions, const struct session *previous)
{
    return previous ? previous->next : sessions->open;
}

size_t sessions_count(const struct sessions *sessions)
{
    return sessions->open_count;
}

bool sessions_are_gone(const struct sessions *sessions)
{
    return sessions->open_count == 0 && sessions->closed_but_held_count == 0;
}

int64_t sessions_idle_ms(const struct sessions *sessions)
{
    if (sessions->open)
        return 0;
    return (int64_t)(uv_now(sessions->services.loop) - sessions->last_closed_ms);
}

void sessions_notify_all(struct sessions *sessions, const char *method, struct json *params)
{
    struct message *message = message_from_params(method, params);
    for (struct session *session = sessions->open; session; session = session->next) {
        if (session->has_spoken)
            session_push(session, message, HOLD_FOR_COMMIT);
    }
    message_release(message);
}

void sessions_alert(struct sessions *sessions, const char *method)
{
    for (struct session *session = sessions->open; session; session = session->next) {
        if (session->has_spoken)
            write_alert(session, method);
    }
}

void sessions_end_all(struct sessions *sessions)
{
    for (struct session *session = sessions->open; session; session = session->next) {
        session->is_dismissed = true;
        session_update_pause(session);
        session_schedule_flush(session);
    }
}

void sessions_abort_all(struct sessions *sessions)
{
    for (struct session *session = sessions->open; session; session = session->next)
        net_stream_close(session->stream);
}
