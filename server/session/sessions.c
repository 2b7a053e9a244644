/* The life of a connection, from the listener to its close. */
#include <assert.h>
#include <stdlib.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "server/log/log.h"
#include "server/session/state.h"
#include "server/session/topics.h"
#include "server/store/store.h"

static void write_alert(struct session *session, const char *method)
{
    struct message *message = message_from_notification(method, "{}");
    net_stream_write(session->stream, message->text, message->length);
    message_release(message);
}

static void on_open(void *owner)
{
    struct session *session = owner;
    session->is_encrypted = net_stream_is_encrypted(session->stream);
    session_admit_as(session, net_stream_peer(session->stream), session->is_from_proxy);
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct session *session = owner;
    bool is_first = !session->has_spoken;
    if (is_first && !session->browser && request_begins_with(line, length)) {
        browser_begin(session, line, length);
        return;
    }
    session->has_spoken = true;
    if (session->is_unwelcome) {
        session_turn_away(session);
        return;
    }
    if (is_first && store_is_stalled(session->sessions->services.store))
        write_alert(session, "server.stalled");
    session_take_line(session, line, length);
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
    sessions->handlers.on_closed(sessions->handlers.context, session);
    topics_forget(sessions->services.topics, session);
    session_leave_limits(session);
    session_cancel_flush(session);
    session_leave_queue(session);
    browser_free(session->browser);
    session->browser = NULL;
    buffer_free(&session->held_line);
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
        .is_from_proxy = origin == ORIGIN_PROXY_SOCKET,
    };
    session->stream = net_stream_accept(listener, &options);
    if (!session->stream) {
        free(session);
        return;
    }
    DL_APPEND(sessions->open, session);
    sessions->open_count++;
    session_admit_new(session);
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

void sessions_set_site(struct sessions *sessions, const struct site *site)
{
    sessions->site = site;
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

void sessions_notify(struct sessions *sessions, const char *method, struct json *params,
                     bool (*is_for)(const void *context, const struct session *session),
                     const void *context)
{
    struct message *message = message_from_params(method, params);
    for (struct session *session = sessions->open; session; session = session->next)
        if (session->has_spoken && (!is_for || is_for(context, session)))
            session_push(session, message, HOLD_FOR_COMMIT);
    message_release(message);
}

void sessions_alert(struct sessions *sessions, const char *method)
{
    for (struct session *session = sessions->open; session; session = session->next)
        if (session->has_spoken)
            write_alert(session, method);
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
