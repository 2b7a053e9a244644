/* Keeps the loop's turns short however much some peers send. A session that has had its share of a
 * turn joins a queue, of which only a few go on in each turn. Those who ask little never queue,
 * unless the disk is behind: then everyone does, and the queue stands still until it has caught up.
 */
#include <utlist.h>

#include "server/session/state.h"
#include "server/store/store.h"

enum {
    LINE_OVERHEAD_BYTES = 512, /* what any line or reply costs, beyond its length */
    SHARE_BYTES = 32 * 1024,
    LONG_LINE_BYTES = 4 * 1024, /* slow to parse, so it queues beforehand */
    RESUMED_PER_TURN = 4,
};

void session_leave_queue(struct session *session)
{
    if (session->queued_prev)
        DL_DELETE2(session->sessions->queued, session, queued_prev, queued_next);
    session->queued_prev = NULL;
}

static void hand_over(struct session *session, const char *line, size_t length)
{
    const struct session_handlers *handlers = &session->sessions->handlers;
    if (session_is_active(session))
        handlers->on_line(handlers->context, session, line, length);
}

static bool may_move(const struct sessions *sessions)
{
    return sessions->queued && !store_is_behind(sessions->services.store);
}

static void resume_some(uv_idle_t *usher)
{
    struct sessions *sessions = usher->data;
    for (int count = 0; may_move(sessions) && count < RESUMED_PER_TURN; count++) {
        struct session *session = sessions->queued;
        session_leave_queue(session);
        if (session->held_line.length > 0) {
            hand_over(session, session->held_line.data, session->held_line.length);
            buffer_free(&session->held_line);
            session_schedule_flush(session);
        }
        session_update_pause(session);
    }
    if (!may_move(sessions))
        uv_idle_stop(usher);
}

void sessions_move_queue(struct sessions *sessions)
{
    if (may_move(sessions))
        uv_idle_start(&sessions->usher, resume_some);
}

static void join_queue(struct session *session)
{
    if (session->queued_prev)
        return;
    DL_APPEND2(session->sessions->queued, session, queued_prev, queued_next);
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
        join_queue(session);
}

void session_take_line(struct session *session, const char *line, size_t length)
{
    bool is_slow = length > LONG_LINE_BYTES && !session_is_trusted(session);
    if (is_slow || store_is_behind(session->sessions->services.store)) {
        buffer_append(&session->held_line, line, length);
        join_queue(session);
    } else {
        session_charge(session, length);
        hand_over(session, line, length);
    }
}
