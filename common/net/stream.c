/* A connection that carries lines. In order: closing, output, input, finishing, and opening. */
#include "common/net/stream.h"

#include <assert.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"
#include "common/net/dial.h"
#include "common/net/proxy.h"
#include "common/net/tls_session.h"

enum {
    /* The kernel probes a silent peer, which a live one answers without its program knowing. */
    KEEPALIVE_IDLE_SECONDS = 10,
    KEEPALIVE_INTERVAL_SECONDS = 5,
    /* A peer that acknowledges nothing for so long, probes or data, is dead. */
    DEAD_PEER_MS = 25000,
    FINISH_MS = 2000,
    READ_BYTES = 16 * 1024,
    /* Every TLS connection begins with a handshake record, and no JSON does. */
    TLS_HANDSHAKE_RECORD = 0x16,
};

/* In the order that a stream goes through them, skipping those that do not apply. */
enum stream_phase {
    STREAM_DIALLING,
    STREAM_AWAITING_PROXY,
    STREAM_AWAITING_FIRST_BYTE,
    STREAM_HANDSHAKING,
    STREAM_OPEN,
    STREAM_FINISHING,
    STREAM_CLOSING,
};

struct net_stream {
    const struct net_stream_handlers *handlers;
    void *owner;
    enum stream_phase phase;
    struct dial *dial;       /* while dialling */
    uv_stream_t *socket;     /* NULL while dialling */
    uv_timer_t timer;        /* resumes lines from the loop, or ends a finish that drags on */
    struct tls_session *tls; /* NULL for plain text, once that is known */
    const struct net_framing *framing; /* NULL for bare lines */
    void *framing_state;
    struct net_address peer;
    bool is_accepted;
    bool is_encrypted_upstream;

    struct buffer input; /* received and not yet delivered; holds no memory while empty */
    size_t searched;     /* so much of it is known to hold no newline */
    size_t max_line_bytes;
    bool is_paused;
    bool is_deaf;         /* no more lines will be delivered */
    bool has_input_ended; /* the peer has sent its last byte */
    bool has_output_ended;

    enum net_close_cause close_cause;
    const char *close_detail; /* static text */
    unsigned open_handles;
};

static void on_closed(uv_handle_t *handle)
{
    struct net_stream *stream = handle->data;
    if (--stream->open_handles > 0)
        return;
    stream->handlers->on_closed(stream->owner, stream->close_cause, stream->close_detail);
    tls_session_free(stream->tls);
    buffer_free(&stream->input);
    free(stream->socket);
    free(stream);
}

/* Starts to close, unless it has begun. */
static void stream_close_because(struct net_stream *stream, enum net_close_cause cause,
                                 const char *detail)
{
    if (stream->phase == STREAM_CLOSING)
        return;
    if (stream->phase != STREAM_FINISHING) {
        stream->close_cause = cause;
        stream->close_detail = detail;
    }
    stream->phase = STREAM_CLOSING;
    stream->is_deaf = true;
    if (stream->dial != NULL)
        dial_cancel(stream->dial);
    if (stream->socket != NULL)
        uv_close((uv_handle_t *)stream->socket, on_closed);
    uv_close((uv_handle_t *)&stream->timer, on_closed);
}

/* Closes because of a libuv error. */
static void stream_fail(struct net_stream *stream, int error)
{
    bool by_peer = error == UV_ECONNRESET || error == UV_EPIPE;
    stream_close_because(stream, by_peer ? NET_CLOSED_BY_PEER : NET_CLOSED_ERROR,
                         uv_strerror(error));
}

void net_stream_close(struct net_stream *stream)
{
    stream_close_because(stream, NET_CLOSED_HERE, "closed here");
}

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

/* Sends bytes as they are, and frees the buffer. */
static void stream_send_wire(struct net_stream *stream, struct buffer *wire)
{
    send_parts(stream, &(uv_buf_t){.base = wire->data, .len = wire->length}, 1);
    buffer_free(wire);
}

static void encrypt_and_send(struct net_stream *stream, const uv_buf_t *parts, size_t count)
{
    if (stream->tls == NULL || stream->phase < STREAM_HANDSHAKING) {
        send_parts(stream, parts, count);
        return;
    }
    struct buffer wire = {0};
    if (!tls_session_send(stream->tls, parts, count, &wire))
        stream_close_because(stream, NET_CLOSED_TLS, tls_take_failure());
    stream_send_wire(stream, &wire);
}

/* Sends what the framing has made, and frees the buffer. */
static void send_framed(struct net_stream *stream, struct buffer *framed)
{
    if (framed->length > 0 && stream->phase == STREAM_OPEN)
        encrypt_and_send(stream, &(uv_buf_t){.base = framed->data, .len = framed->length}, 1);
    buffer_free(framed);
}

void net_stream_write_parts(struct net_stream *stream, const uv_buf_t *parts, size_t count)
{
    assert(stream->phase != STREAM_DIALLING);
    if (stream->phase >= STREAM_FINISHING || stream->phase == STREAM_HANDSHAKING)
        return;
    if (stream->framing == NULL) {
        encrypt_and_send(stream, parts, count);
        return;
    }
    struct buffer framed = {0};
    stream->framing->send(stream->framing_state, parts, count, &framed);
    send_framed(stream, &framed);
}

void net_stream_write(struct net_stream *stream, const void *bytes, size_t length)
{
    net_stream_write_parts(stream, &(uv_buf_t){.base = (char *)bytes, .len = length}, 1);
}

size_t net_stream_queued_bytes(const struct net_stream *stream)
{
    return stream->socket != NULL ? uv_stream_get_write_queue_size(stream->socket) : 0;
}

static void stream_open(struct net_stream *stream)
{
    stream->phase = STREAM_OPEN;
    if (stream->handlers->on_open != NULL)
        stream->handlers->on_open(stream->owner);
}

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

static void end_input(struct net_stream *stream)
{
    bool is_first_notice = !stream->has_input_ended;
    stream->has_input_ended = true;
    if (stream->phase < STREAM_OPEN || stream->has_output_ended) {
        stream_close_because(stream, NET_CLOSED_BY_PEER, "the other end closed the connection");
        return;
    }
    /* A script may leave the newline off its last request. A server's half line is only debris. */
    if (is_first_notice && stream->is_accepted && !stream->framing && stream->input.length > 0)
        buffer_append_text(&stream->input, "\n");
}

/* Turns the input from `start` on, which is as the peer framed it, into lines. */
static void unframe(struct net_stream *stream, size_t start)
{
    struct buffer *input = &stream->input, lines = {0}, answer = {0};
    if (stream->framing == NULL || start == input->length)
        return;
    bool goes_on = stream->framing->receive(stream->framing_state, input->data + start,
                                            input->length - start, &lines, &answer);
    buffer_set_length(input, start);
    buffer_append(input, buffer_text(&lines), lines.length);
    buffer_free(&lines);
    send_framed(stream, &answer);
    if (!goes_on)
        end_input(stream);
}

void net_stream_set_framing(struct net_stream *stream, const struct net_framing *framing,
                            void *state)
{
    stream->framing = framing;
    stream->framing_state = state;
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
            bool was_framed = stream->framing != NULL;
            deliver_line(stream, input->data + start, stream->searched - 1 - start);
            start = stream->searched;
            if (!was_framed)
                unframe(stream, start);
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

/* Passes bytes from the peer through TLS. With no bytes, it starts a client's handshake. */
static void stream_decrypt(struct net_stream *stream, const char *bytes, size_t length)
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
    if (count > 0 && !stream->is_deaf && !stream->has_input_ended) {
        size_t known = stream->input.length;
        receive(stream, buffer->base, (size_t)count);
        unframe(stream, known);
    } else if (count == UV_EOF) {
        end_input(stream);
    } else if (count < 0) {
        stream_fail(stream, (int)count);
    }
    free(buffer->base);

    deliver_lines(stream);
    /* Reading stops only now, since most pauses end before the peer sends anything more. */
    if (stream->is_paused && !stream->is_deaf && stream->input.length > 0)
        uv_read_stop(socket);
}

static void stream_start_reading(struct net_stream *stream)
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
    if (stream->phase == STREAM_OPEN && stream->framing != NULL) {
        struct buffer framed = {0};
        stream->framing->end(stream->framing_state, &framed);
        send_framed(stream, &framed);
    }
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

static struct net_stream *new_stream(uv_loop_t *loop, const struct net_stream_options *options)
{
    struct net_stream *stream = memory_allocate(sizeof *stream);
    stream->handlers = options->handlers;
    stream->owner = options->owner;
    stream->max_line_bytes = options->max_line_bytes;
    uv_timer_init(loop, &stream->timer);
    stream->timer.data = stream;
    stream->open_handles = 1;
    return stream;
}

static void tune_tcp(uv_tcp_t *socket)
{
    uv_os_fd_t descriptor;
    if (uv_fileno((uv_handle_t *)socket, &descriptor) != 0)
        return;
    uv_tcp_nodelay(socket, 1);
    uv_tcp_keepalive(socket, 1, KEEPALIVE_IDLE_SECONDS);
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, &(int){KEEPALIVE_INTERVAL_SECONDS},
               sizeof(int));
    setsockopt(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){DEAD_PEER_MS}, sizeof(int));
}

/* Fails when the peer has gone already. */
static bool find_peer(const uv_stream_t *socket, struct net_address *peer)
{
    struct sockaddr_storage address = {.ss_family = AF_UNIX};
    int length = sizeof address;
    if (socket->type == UV_TCP &&
        uv_tcp_getpeername((const uv_tcp_t *)socket, (struct sockaddr *)&address, &length) != 0)
        return false;
    *peer = net_address_from_socket((struct sockaddr *)&address);
    return true;
}

static void adopt_socket(struct net_stream *stream, uv_stream_t *socket)
{
    stream->socket = socket;
    stream->open_handles++;
    socket->data = stream;
    if (socket->type == UV_TCP)
        tune_tcp((uv_tcp_t *)socket);
    stream_start_reading(stream);
}

static void on_unused_socket_closed(uv_handle_t *socket)
{
    free(socket);
}

static uv_stream_t *accept_socket(uv_stream_t *listener, struct net_address *peer)
{
    bool is_tcp = listener->type == UV_TCP;
    uv_stream_t *socket = memory_allocate(is_tcp ? sizeof(uv_tcp_t) : sizeof(uv_pipe_t));
    if (is_tcp)
        uv_tcp_init(listener->loop, (uv_tcp_t *)socket);
    else
        uv_pipe_init(listener->loop, (uv_pipe_t *)socket, 0);
    if (uv_accept(listener, socket) == 0 && find_peer(socket, peer))
        return socket;
    uv_close((uv_handle_t *)socket, on_unused_socket_closed);
    return NULL;
}

struct net_stream *net_stream_accept(uv_stream_t *listener,
                                     const struct net_stream_options *options)
{
    struct net_address peer;
    uv_stream_t *socket = accept_socket(listener, &peer);
    if (socket == NULL)
        return NULL;

    struct net_stream *stream = new_stream(listener->loop, options);
    stream->is_accepted = true;
    stream->peer = peer;
    stream->phase = STREAM_AWAITING_FIRST_BYTE;
    if (options->is_from_proxy)
        stream->phase = STREAM_AWAITING_PROXY;
    for (size_t i = 0; i < options->proxy_count && socket->type == UV_TCP; i++)
        if (net_range_contains(&options->proxies[i], &peer))
            stream->phase = STREAM_AWAITING_PROXY;
    if (options->tls != NULL)
        stream->tls = tls_session_new(options->tls, NULL);
    adopt_socket(stream, socket);
    return stream;
}

static void on_dialled(void *context, uv_stream_t *socket, int error)
{
    struct net_stream *stream = context;
    stream->dial = NULL;
    if (socket == NULL) {
        stream_close_because(stream, NET_CLOSED_NO_ROUTE, uv_strerror(error));
        return;
    }
    stream->phase = STREAM_HANDSHAKING;
    adopt_socket(stream, socket);
    if (stream->phase == STREAM_CLOSING || !find_peer(socket, &stream->peer))
        stream_fail(stream, UV_ECONNRESET);
    else if (stream->tls != NULL)
        stream_decrypt(stream, "", 0);
    else
        stream_open(stream);
}

struct net_stream *net_stream_dial(uv_loop_t *loop, const struct net_endpoint *endpoint,
                                   const struct net_stream_options *options)
{
    struct net_stream *stream = new_stream(loop, options);
    if (options->tls != NULL)
        stream->tls = tls_session_new(options->tls, endpoint->host);
    stream->dial = dial_endpoint(loop, endpoint, on_dialled, stream);
    return stream;
}

struct net_stream *net_stream_dial_path(uv_loop_t *loop, const char *path,
                                        const struct net_stream_options *options)
{
    struct net_stream *stream = new_stream(loop, options);
    stream->dial = dial_path(loop, path, on_dialled, stream);
    return stream;
}

const struct net_address *net_stream_peer(const struct net_stream *stream)
{
    return &stream->peer;
}

bool net_stream_is_encrypted(const struct net_stream *stream)
{
    return stream->tls != NULL || stream->is_encrypted_upstream;
}

bool net_stream_peer_identity(const struct net_stream *stream, struct tls_identity *identity)
{
    return stream->tls != NULL && tls_session_identity(stream->tls, identity);
}
