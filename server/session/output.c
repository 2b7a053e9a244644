/* Sends what has committed, and keeps a peer that does not read from costing memory. */
#include <utlist.h>

#include "common/json/json.h"
#include "server/log/log.h"
#include "server/session/state.h"
#include "server/store/store.h"

enum {
    BACKLOG_PAUSE_BYTES = 256 * 1024, /* with this much unsent, its requests wait */
    READER_PATIENCE_MS = 10000,       /* and it is closed if it takes none for this long */
};

static size_t backlog_bytes(const struct session *session)
{
    return session->outbox.bytes + net_stream_queued_bytes(session->stream);
}

void session_update_pause(struct session *session)
{
    if (!session->stream)
        return;
    bool should_pause = session->is_waiting || session->is_dismissed || session->queue ||
                        backlog_bytes(session) > BACKLOG_PAUSE_BYTES;
    if (should_pause && !session->is_paused)
        net_stream_pause(session->stream);
    else if (!should_pause && session->is_paused)
        net_stream_resume(session->stream);
    session->is_paused = should_pause;
}

/* No reason can be sent to one who is not reading. */
static void drop_reader(struct session *session)
{
    LOG_INFO(session->sessions->services.log, "connection_dismissed",
             LOG_TEXT("address", session->address), LOG_TEXT("reason", "not_reading"));
    session->is_dismissed = true;
    net_stream_close(session->stream);
}

static void watch_reader(struct session *session);

static void on_reader_timer(void *context)
{
    struct session *session = context;
    if (net_stream_queued_bytes(session->stream) >= session->unread_bytes)
        drop_reader(session);
    else
        watch_reader(session);
}

static void watch_reader(struct session *session)
{
    struct clock *clock = session->sessions->services.clock;
    size_t unread_bytes = net_stream_queued_bytes(session->stream);
    if (unread_bytes <= BACKLOG_PAUSE_BYTES) {
        clock_timer_stop(clock, &session->reader_timer);
    } else if (!clock_timer_is_running(&session->reader_timer) ||
               unread_bytes < session->unread_bytes) {
        session->unread_bytes = unread_bytes;
        clock_timer_start(clock, &session->reader_timer, READER_PATIENCE_MS, on_reader_timer,
                          session);
    }
}

void session_schedule_flush(struct session *session)
{
    session->has_news = session->sessions->has_news = true;
    if (!session->flushing_prev)
        DL_APPEND2(session->sessions->flushing, session, flushing_prev, flushing_next);
}

void session_cancel_flush(struct session *session)
{
    if (session->flushing_prev)
        DL_DELETE2(session->sessions->flushing, session, flushing_prev, flushing_next);
    session->flushing_prev = NULL;
}

static void flush(struct session *session, uint64_t latest_ticket, uint64_t committed_ticket)
{
    session->has_news = false;
    if (browser_speaks_http(session)) {
        session_cancel_flush(session);
        browser_flush(session);
        return;
    }
    outbox_flush(&session->outbox, session->stream, latest_ticket, committed_ticket);
    watch_reader(session);
    session_update_pause(session);
    if (session->outbox.count > 0)
        return;
    session_cancel_flush(session);
    bool has_no_more = session->is_input_ended && session->held_line.length == 0;
    if ((session->is_dismissed || has_no_more) && !session->is_waiting)
        net_stream_finish(session->stream);
}

void sessions_flush(uv_prepare_t *flusher)
{
    struct sessions *sessions = flusher->data;
    sessions->turn++;
    sessions_move_queues(sessions);
    uint64_t latest_ticket = store_latest_ticket(sessions->services.store);
    uint64_t committed_ticket = store_committed_ticket(sessions->services.store);
    bool has_committed = committed_ticket != sessions->flushed_ticket;
    if (!has_committed && !sessions->has_news)
        return;
    sessions->flushed_ticket = committed_ticket;
    sessions->has_news = false;
    struct session *session;
    struct session *next;
    DL_FOREACH_SAFE2 (sessions->flushing, session, next, flushing_next)
        if (has_committed || session->has_news)
            flush(session, latest_ticket, committed_ticket);
}

void session_push(struct session *session, struct message *message, enum holding holding)
{
    if (!session || !session_is_active(session))
        return;
    if (browser_speaks_http(session)) {
        session_schedule_flush(session); /* it is told nothing, but may be ending */
        return;
    }
    if (backlog_bytes(session) > session->sessions->policy.max_output_bytes) {
        drop_reader(session);
        return;
    }
    outbox_add(&session->outbox, message, holding);
    session_schedule_flush(session);
}

void session_reply(struct session *session, const struct buffer *reply, enum holding holding)
{
    if (!session->stream)
        return;
    struct message *message = message_from_text(reply->data, reply->length);
    outbox_add(&session->outbox, message, holding);
    message_release(message);
    session_schedule_flush(session);
    session_charge(session, reply->length);
    session_update_pause(session);
}

void session_notify(struct session *session, const char *method, struct json *params)
{
    struct message *message = message_from_params(method, params);
    session_push(session, message, HOLD_FOR_COMMIT);
    message_release(message);
}

void session_notify_text(struct session *session, const char *method, const char *params)
{
    struct message *message = message_from_notification(method, params);
    session_push(session, message, HOLD_FOR_COMMIT);
    message_release(message);
}

void session_dismiss(struct session *session, const char *reason, const char *sentence)
{
    if (!session_is_active(session))
        return;
    LOG_INFO(session->sessions->services.log, "connection_dismissed",
             LOG_TEXT("address", session->address), LOG_TEXT("reason", reason));
    struct json *params = json_new_object();
    json_add_string(params, "reason", reason);
    json_add_string(params, "message", sentence);
    struct message *message = message_from_params("session.closed", params);
    session_push(session, message, session->is_unwelcome ? HOLD_FOR_ORDER : HOLD_FOR_COMMIT);
    message_release(message);
    session->is_dismissed = true;
    session_update_pause(session);
}
