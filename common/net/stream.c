/* A stream's life: being accepted or dialled, and closing. */
#include <netinet/tcp.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/net/stream_state.h"

enum {
    /* The kernel probes a silent peer, which a live one answers without its program knowing. */
    KEEPALIVE_IDLE_SECONDS = 10,
    KEEPALIVE_INTERVAL_SECONDS = 5,
    /* A peer that acknowledges nothing for so long, probes or data, is dead. */
    DEAD_PEER_MS = 25000,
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

void stream_close_because(struct net_stream *stream, enum net_close_cause cause, const char *detail)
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

void stream_fail(struct net_stream *stream, int error)
{
    bool by_peer = error == UV_ECONNRESET || error == UV_EPIPE;
    stream_close_because(stream, by_peer ? NET_CLOSED_BY_PEER : NET_CLOSED_ERROR,
                         uv_strerror(error));
}

void net_stream_close(struct net_stream *stream)
{
    stream_close_because(stream, NET_CLOSED_HERE, "closed here");
}

void stream_open(struct net_stream *stream)
{
    stream->phase = STREAM_OPEN;
    if (stream->handlers->on_open != NULL)
        stream->handlers->on_open(stream->owner);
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
    for (size_t i = 0; i < options->proxy_count && socket->type == UV_TCP; i++) {
        if (net_range_contains(&options->proxies[i], &peer))
            stream->phase = STREAM_AWAITING_PROXY;
    }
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
