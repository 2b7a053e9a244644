/* A stream's input: the PROXY header, telling TLS from plain text, and cutting lines. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/net/proxy.h"
#include "common/net/stream_state.h"

enum {
    READ_BYTES = 16 * 1024,
    /* Every TLS connection begins with a handshake record, and no JSON does. */
    TLS_HANDSHAKE_RECORD = 0x16,
};

static void refuse_overlong(struct net_stream *stream)
{
    stream->is_deaf = true;
    if (stream->handlers->on_overlong != NULL)
        stream->handlers->on_overlong(stream->owner);
    else
        stream_close_because(stream, NET_CLOSED_OVERLONG, "a line was too long");
}

static void deliver_line(struct net_stream *stream, char *line, size_t length)
{
    if (length > 0 && line[length - 1] == '\r')
        length--;
    line[length] = '\0';
    if (length > stream->max_line_bytes)
        refuse_overlong(stream);
    else if (strspn(line, " \t\r") < length)
        stream->handlers->on_line(stream->owner, line, length);
}

static void report_input_end(struct net_stream *stream)
{
    stream->is_deaf = true;
    if (stream->handlers->on_input_end != NULL) {
        stream->handlers->on_input_end(stream->owner);
        return;
    }
    net_stream_finish(stream);
    stream->close_cause = NET_CLOSED_BY_PEER;
    stream->close_detail = "the other end closed the connection";
}

static bool wants_lines(const struct net_stream *stream)
{
    return stream->phase == STREAM_OPEN && !stream->is_paused && !stream->is_deaf;
}

static void deliver_lines(struct net_stream *stream)
{
    struct buffer *input = &stream->input;
    size_t start = 0;
    while (wants_lines(stream) && stream->searched < input->length) {
        char *newline =
            memchr(input->data + stream->searched, '\n', input->length - stream->searched);
        stream->searched = newline != NULL ? (size_t)(newline - input->data) + 1 : input->length;
        if (newline != NULL) {
            deliver_line(stream, input->data + start, stream->searched - 1 - start);
            start = stream->searched;
        }
    }
    buffer_consume(input, start);
    stream->searched -= start;

    /* The one byte of grace may be the CR of a line of exactly the limit. */
    if (wants_lines(stream) && input->length > stream->max_line_bytes + 1)
        refuse_overlong(stream);
    if (wants_lines(stream) && stream->has_input_ended)
        report_input_end(stream);
    if (input->length == 0 || stream->is_deaf) {
        buffer_free(input);
        stream->searched = 0;
    }
}

static void end_input(struct net_stream *stream)
{
    bool is_first_notice = !stream->has_input_ended;
    stream->has_input_ended = true;
    if (stream->phase < STREAM_OPEN || stream->has_output_ended) {
        stream_close_because(stream, NET_CLOSED_BY_PEER, "the other end closed the connection");
        return;
    }
    /* A script may leave the newline off its last request. A server's half line is only debris. */
    if (is_first_notice && stream->is_accepted && stream->input.length > 0)
        buffer_append_text(&stream->input, "\n");
}

void stream_decrypt(struct net_stream *stream, const char *bytes, size_t length)
{
    struct buffer answer = {0};
    enum tls_status status =
        tls_session_receive(stream->tls, bytes, length, &stream->input, &answer);
    const char *failure = status == TLS_FAILED ? tls_take_failure() : NULL;
    stream_send_wire(stream, &answer);
    if (failure != NULL)
        stream_close_because(stream, NET_CLOSED_TLS, failure);
    if (status != TLS_HANDSHAKING && stream->phase == STREAM_HANDSHAKING)
        stream_open(stream);
    if (status == TLS_ENDED)
        end_input(stream);
}

static void read_proxy_header(struct net_stream *stream)
{
    struct proxy_header header;
    enum proxy_status status =
        proxy_read_header((const uint8_t *)stream->input.data, stream->input.length, &header);
    if (status == PROXY_INVALID)
        stream_close_because(stream, NET_CLOSED_PROXY, "a listed proxy sent no PROXY v2 header");
    if (status != PROXY_COMPLETE)
        return;
    if (header.has_peer)
        stream->peer = header.peer;
    stream->is_encrypted_upstream = header.peer_is_encrypted;
    buffer_consume(&stream->input, header.length);
    stream->phase = STREAM_AWAITING_FIRST_BYTE;
}

static void read_first_byte(struct net_stream *stream)
{
    if (stream->tls == NULL || stream->input.data[0] != TLS_HANDSHAKE_RECORD) {
        tls_session_free(stream->tls);
        stream->tls = NULL;
        stream_open(stream);
        return;
    }
    struct buffer hello = stream->input;
    stream->input = (struct buffer){0};
    stream->phase = STREAM_HANDSHAKING;
    stream_decrypt(stream, hello.data, hello.length);
    buffer_free(&hello);
}

static void receive(struct net_stream *stream, const char *bytes, size_t length)
{
    if (stream->tls != NULL && stream->phase >= STREAM_HANDSHAKING) {
        stream_decrypt(stream, bytes, length);
        return;
    }
    buffer_append(&stream->input, bytes, length);
    if (stream->phase == STREAM_AWAITING_PROXY)
        read_proxy_header(stream);
    if (stream->phase == STREAM_AWAITING_FIRST_BYTE && stream->input.length > 0)
        read_first_byte(stream);
}

/* The buffer lasts for one read, so that ten thousand idle streams hold none. */
static void on_allocate(uv_handle_t *socket, size_t suggested, uv_buf_t *buffer)
{
    (void)socket, (void)suggested;
    *buffer = uv_buf_init(memory_resize_array(NULL, READ_BYTES, 1), READ_BYTES);
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *buffer)
{
    struct net_stream *stream = socket->data;
    if (count > 0 && !stream->is_deaf)
        receive(stream, buffer->base, (size_t)count);
    else if (count == UV_EOF)
        end_input(stream);
    else if (count < 0)
        stream_fail(stream, (int)count);
    free(buffer->base);

    deliver_lines(stream);
    /* Reading stops only now, since most pauses end before the peer sends anything more. */
    if (stream->is_paused && !stream->is_deaf && stream->input.length > 0)
        uv_read_stop(socket);
}

void stream_start_reading(struct net_stream *stream)
{
    int error = stream->has_input_ended ? 0 : uv_read_start(stream->socket, on_allocate, on_read);
    if (error != 0 && error != UV_EALREADY)
        stream_fail(stream, error);
}

void net_stream_pause(struct net_stream *stream)
{
    stream->is_paused = true;
}

static void on_resumed(uv_timer_t *timer)
{
    struct net_stream *stream = timer->data;
    deliver_lines(stream);
    /* Paused again with nothing left over, it must read on: the next resume finds no backlog. */
    if (wants_lines(stream) || (stream->input.length == 0 && !stream->is_deaf))
        stream_start_reading(stream);
}

void net_stream_resume(struct net_stream *stream)
{
    bool has_backlog = stream->is_paused && (stream->input.length > 0 || stream->has_input_ended);
    stream->is_paused = false;
    if (has_backlog && stream->phase < STREAM_FINISHING)
        uv_timer_start(&stream->timer, on_resumed, 0, 0);
}
