/* A stream's output, and the orderly end that lets the peer read all of it. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/net/stream_state.h"

enum {
    FINISH_MS = 2000
};

struct queued_write {
    uv_write_t request;
    char bytes[];
};

static void on_written(uv_write_t *request, int status)
{
    struct net_stream *stream = request->handle->data;
    free(request);
    if (status != 0)
        stream_fail(stream, status);
    else if (stream->phase == STREAM_OPEN && net_stream_queued_bytes(stream) == 0 &&
             stream->handlers->on_drained != NULL)
        stream->handlers->on_drained(stream->owner);
}

/* Copies the `length` bytes of the parts that follow the first `skipped`, and queues them. */
static void queue_rest(struct net_stream *stream, const uv_buf_t *parts, size_t count,
                       size_t skipped, size_t length)
{
    struct queued_write *queued = memory_allocate(sizeof *queued + length);
    char *end = queued->bytes;
    for (size_t i = 0; i < count; i++) {
        size_t sent = skipped < parts[i].len ? skipped : parts[i].len;
        skipped -= sent;
        if (sent < parts[i].len)
            end = mempcpy(end, parts[i].base + sent, parts[i].len - sent);
    }
    uv_buf_t rest = {.base = queued->bytes, .len = length};
    int error = uv_write(&queued->request, stream->socket, &rest, 1, on_written);
    if (error != 0) {
        free(queued);
        stream_fail(stream, error);
    }
}

static void send_parts(struct net_stream *stream, const uv_buf_t *parts, size_t count)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += parts[i].len;
    if (total == 0 || stream->phase == STREAM_CLOSING)
        return;

    int sent = uv_try_write(stream->socket, parts, (unsigned)count);
    if (sent == UV_EAGAIN)
        sent = 0;
    if (sent < 0)
        stream_fail(stream, sent);
    else if ((size_t)sent < total)
        queue_rest(stream, parts, count, (size_t)sent, total - (size_t)sent);
}

void stream_send_wire(struct net_stream *stream, struct buffer *wire)
{
    send_parts(stream, &(uv_buf_t){.base = wire->data, .len = wire->length}, 1);
    buffer_free(wire);
}

void net_stream_write_parts(struct net_stream *stream, const uv_buf_t *parts, size_t count)
{
    assert(stream->phase != STREAM_DIALLING);
    if (stream->phase >= STREAM_FINISHING || stream->phase == STREAM_HANDSHAKING)
        return;
    if (stream->tls == NULL || stream->phase < STREAM_HANDSHAKING) {
        send_parts(stream, parts, count);
        return;
    }
    struct buffer wire = {0};
    if (!tls_session_send(stream->tls, parts, count, &wire))
        stream_close_because(stream, NET_CLOSED_TLS, tls_take_failure());
    stream_send_wire(stream, &wire);
}

void net_stream_write(struct net_stream *stream, const void *bytes, size_t length)
{
    net_stream_write_parts(stream, &(uv_buf_t){.base = (char *)bytes, .len = length}, 1);
}

size_t net_stream_queued_bytes(const struct net_stream *stream)
{
    return stream->socket != NULL ? uv_stream_get_write_queue_size(stream->socket) : 0;
}

static void on_finish_overdue(uv_timer_t *timer)
{
    net_stream_close(timer->data);
}

static void on_shut_down(uv_shutdown_t *request, int status)
{
    struct net_stream *stream = request->handle->data;
    free(request);
    stream->has_output_ended = true;
    if (status != 0 || stream->has_input_ended)
        net_stream_close(stream);
}

/*
 * Closing a socket that has unread input resets it, and the peer may then lose what was sent last:
 * the reason. So the stream ends its output, and discards input until the peer closes too.
 */
void net_stream_finish(struct net_stream *stream)
{
    if (stream->phase == STREAM_DIALLING)
        net_stream_close(stream);
    if (stream->phase == STREAM_OPEN && stream->tls != NULL) {
        struct buffer wire = {0};
        tls_session_end(stream->tls, &wire);
        stream_send_wire(stream, &wire);
    }
    if (stream->phase >= STREAM_FINISHING)
        return;

    stream->phase = STREAM_FINISHING;
    stream->close_cause = NET_CLOSED_HERE;
    stream->close_detail = "closed here";
    stream->is_deaf = true;
    uv_timer_start(&stream->timer, on_finish_overdue, FINISH_MS, 0);
    uv_shutdown_t *request = memory_allocate(sizeof *request);
    if (uv_shutdown(request, stream->socket, on_shut_down) == 0) {
        stream_start_reading(stream);
    } else {
        free(request);
        net_stream_close(stream);
    }
}
