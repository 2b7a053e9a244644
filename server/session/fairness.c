/* Keeps the loop's turns short however much some peers send. A session that has had its share of a
 * turn joins a queue, of which only a few go on in each turn. Those who ask little never queue. */
#include <utlist.h>

#include "server/session/state.h"

enum {
    LINE_OVERHEAD_BYTES = 512, /* what any line or reply costs, beyond its length */
    SHARE_BYTES = 32 * 1024,
    RESUMED_PER_TURN = 4,
};

void session_leave_queue(struct session *session)
{
    if (session->queued_prev)
        DL_DELETE2(session->sessions->queued, session, queued_prev, queued_next);
    session->queued_prev = NULL;
}

static void resume_some(uv_idle_t *usher)
{
    struct sessions *sessions = usher->data;
    for (int count = 0; sessions->queued && count < RESUMED_PER_TURN; count++) {
        struct session *session = sessions->queued;
        session_leave_queue(session);
        session_update_pause(session);
    }
    if (!sessions->queued)
        uv_idle_stop(usher);
}

void session_charge(struct session *session, size_t bytes)
{
    struct sessions *sessions = session->sessions;
    if (session->charged_turn != sessions->turn) {
        session->charged_turn = sessions->turn;
        session->charged_bytes = 0;
    }
    session->charged_bytes += LINE_OVERHEAD_BYTES + bytes;
    if (session->charged_bytes < SHARE_BYTES || session->queued_prev || session_is_trusted(session))
        return;
    DL_APPEND2(sessions->queued, session, queued_prev, queued_next);
    uv_idle_start(&sessions->usher, resume_some);
    session_update_pause(session);
}
