/* A connection that began with HTTP. It is answered and closed, or else becomes a WebSocket, and
 * from then on is a session like any other. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/net/websocket.h"
#include "server/session/state.h"

enum {
    REQUEST_PATIENCE_MS = 10 * 1000,
    ANSWER_PATIENCE_MS = 120 * 1000,
    PIECE_BYTES = 32 * 1024,          /* of a file, so that a slow reader costs no more memory */
    UNREAD_PONGS_BYTES = 1024 * 1024, /* past this much unsent output, pings go unanswered */
};

struct browser {
    struct request *request; /* while it is being read */
    const char *unsent;      /* of the answer's body */
    size_t unsent_length;
    struct websocket *websocket;
};

static void on_overdue(void *context)
{
    net_stream_close(((struct session *)context)->stream);
}

static void be_patient(struct session *session, int64_t milliseconds)
{
    clock_timer_start(session->sessions->services.clock, &session->login_timer, milliseconds,
                      on_overdue, session);
}

static struct site_answer judge(struct session *session, enum request_status status)
{
    if (status == REQUEST_TOO_LARGE)
        return site_refusal("431 Request Header Fields Too Large",
                            "A request's headers are at most 16 KiB long.\n");
    if (status == REQUEST_MALFORMED)
        return site_refusal("400 Bad Request", "That is not an HTTP request.\n");
    struct visitor visitor = {.address = session->peer,
                              .is_encrypted = session->is_encrypted,
                              .is_web_proxy = session_is_web_proxy(session)};
    struct site_answer answer =
        site_answer(session->sessions->site, session->browser->request, &visitor);
    session->is_encrypted = visitor.is_encrypted;
    bool is_relayed = session->is_from_proxy || session->sessions->policy.is_behind_proxy ||
                      visitor.used_public_name;
    if (session_admit_as(session, &visitor.address, is_relayed))
        return answer;
    buffer_free(&answer.head);
    return site_refusal("503 Service Unavailable",
                        "The arena has all the connections it takes. Try again in a moment.\n");
}

static void answer_request(struct session *session, enum request_status status, struct buffer *wire)
{
    struct browser *browser = session->browser;
    struct site_answer answer = judge(session, status);
    request_free(browser->request);
    browser->request = NULL;
    buffer_append(wire, answer.head.data, answer.head.length);
    buffer_free(&answer.head);
    if (answer.opens_websocket) {
        browser->websocket = websocket_new(WEBSOCKET_SERVER, SESSION_LINE_MAX_BYTES);
        session_update_login_timer(session);
    } else {
        browser->unsent = answer.body;
        browser->unsent_length = answer.body_length;
        be_patient(session, ANSWER_PATIENCE_MS);
        session_schedule_flush(session);
    }
}

static bool receive(void *state, const char *bytes, size_t length, struct buffer *lines,
                    struct buffer *wire)
{
    struct session *session = state;
    struct browser *browser = session->browser;
    if (browser->websocket) {
        bool goes_on = websocket_receive(browser->websocket, bytes, length, lines, wire);
        if (net_stream_queued_bytes(session->stream) > UNREAD_PONGS_BYTES)
            buffer_free(wire);
        return goes_on;
    }
    if (browser->request) {
        enum request_status status = request_read(browser->request, bytes, length);
        if (status != REQUEST_INCOMPLETE)
            answer_request(session, status, wire);
    }
    return true;
}

/* Until there is a WebSocket, only the pieces of a file are ever written: see session_push. */
static void send_parts(void *state, const uv_buf_t *parts, size_t count, struct buffer *wire)
{
    const struct browser *browser = ((struct session *)state)->browser;
    for (size_t index = 0; index < count; index++)
        if (browser->websocket)
            websocket_send(browser->websocket, parts[index].base, parts[index].len, wire);
        else
            buffer_append(wire, parts[index].base, parts[index].len);
}

static void end(void *state, struct buffer *wire)
{
    const struct browser *browser = ((struct session *)state)->browser;
    if (browser->websocket)
        websocket_end(browser->websocket, wire);
}

void browser_begin(struct session *session, const char *line, size_t length)
{
    static const struct net_framing framing = {receive, send_parts, end};
    session->browser = memory_allocate(sizeof *session->browser);
    session->browser->request = request_new();
    if (!session->is_unwelcome)
        be_patient(session, REQUEST_PATIENCE_MS);
    struct buffer first = {0}, wire = {0};
    buffer_append(&first, line, length);
    buffer_append_text(&first, "\r\n");
    receive(session, first.data, first.length, NULL, &wire);
    if (wire.length > 0)
        net_stream_write(session->stream, wire.data, wire.length);
    buffer_free(&first);
    buffer_free(&wire);
    net_stream_set_framing(session->stream, &framing, session);
}

bool browser_speaks_http(const struct session *session)
{
    return session->browser && !session->browser->websocket;
}

void browser_flush(struct session *session)
{
    struct browser *browser = session->browser;
    while (browser->unsent_length > 0 && net_stream_queued_bytes(session->stream) == 0) {
        size_t length = browser->unsent_length < PIECE_BYTES ? browser->unsent_length : PIECE_BYTES;
        net_stream_write(session->stream, browser->unsent, length);
        browser->unsent += length;
        browser->unsent_length -= length;
    }
    bool is_over =
        browser->request ? session->is_input_ended : net_stream_queued_bytes(session->stream) == 0;
    if (is_over || session->is_dismissed)
        net_stream_finish(session->stream);
}

void browser_free(struct browser *browser)
{
    if (browser) {
        request_free(browser->request);
        websocket_free(browser->websocket);
    }
    free(browser);
}
