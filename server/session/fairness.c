/*
 * Keeps the loop's turns short however much some peers send. A session that has had its share of a
 * turn joins the `eager` queue, of which only a few go on in each turn. Those who ask little never
 * do.
 *
 * While the disk is behind, every line waits in the `patient` queue instead of being refused. Until
 * that is empty again newcomers join its end, or they would keep the disk behind for ever.
 */
#include <utlist.h>

#include "server/session/state.h"
#include "server/store/store.h"

enum {
    LINE_OVERHEAD_BYTES = 512, /* what any line or reply costs, beyond its length */
    SHARE_BYTES = 32 * 1024,
    LONG_LINE_BYTES = 4 * 1024, /* slow to parse, so it queues beforehand */
    EAGER_PER_TURN = 4,
    PATIENT_PER_TURN = 64,
};

void session_leave_queue(struct session *session)
{
    if (session->queue)
        DL_DELETE2(*session->queue, session, queued_prev, queued_next);
    session->queue = NULL;
}

static void hand_over(struct session *session, const char *line, size_t length)
{
    const struct session_handlers *handlers = &session->sessions->handlers;
    if (session_is_active(session))
        handlers->on_line(handlers->context, session, line, length);
}

static void resume(struct session *session)
{
    session_leave_queue(session);
    if (session->held_line.length > 0) {
        hand_over(session, session->held_line.data, session->held_line.length);
        buffer_free(&session->held_line);
        session_schedule_flush(session);
    }
    session_update_pause(session);
}

static bool may_patient_move(const struct sessions *sessions)
{
    return sessions->patient && !store_is_behind(sessions->services.store);
}

static void resume_some(uv_idle_t *usher)
{
    struct sessions *sessions = usher->data;
    for (int count = 0; sessions->eager && count < EAGER_PER_TURN; count++)
        resume(sessions->eager);
    for (int count = 0; may_patient_move(sessions) && count < PATIENT_PER_TURN; count++)
        resume(sessions->patient);
}

void sessions_move_queues(struct sessions *sessions)
{
    if (sessions->eager || may_patient_move(sessions))
        uv_idle_start(&sessions->usher, resume_some);
    else
        uv_idle_stop(&sessions->usher);
}

static void join_queue(struct session *session, struct session **queue)
{
    if (session->queue)
        return;
    session->queue = queue;
    DL_APPEND2(*queue, session, queued_prev, queued_next);
    session_update_pause(session);
}

void session_charge(struct session *session, size_t bytes)
{
    if (session->charged_turn != session->sessions->turn) {
        session->charged_turn = session->sessions->turn;
        session->charged_bytes = 0;
    }
    session->charged_bytes += LINE_OVERHEAD_BYTES + bytes;
    if (session->charged_bytes >= SHARE_BYTES && !session_is_trusted(session))
        join_queue(session, &session->sessions->eager);
}

void session_take_line(struct session *session, const char *line, size_t length)
{
    struct sessions *sessions = session->sessions;
    bool is_slow = length > LONG_LINE_BYTES && !session_is_trusted(session);
    if (is_slow || sessions->patient || store_is_behind(sessions->services.store)) {
        buffer_append(&session->held_line, line, length);
        join_queue(session, is_slow ? &sessions->eager : &sessions->patient);
    } else {
        session_charge(session, length);
        hand_over(session, line, length);
    }
}
