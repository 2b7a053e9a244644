#include "tests/core/fake_network.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/net/stream.h"
#include "server/session/listener.h"

struct listener {
    struct sessions *sessions;
    struct net_endpoint endpoint;
};

struct channel {
    const struct channel_handlers *handlers; /* NULL once the client has hung up */
    void *owner;
    struct buffer sent;
};

struct net_stream {
    const struct net_stream_handlers *handlers; /* NULL once it has closed */
    void *owner;
    struct buffer sent;
    struct net_address peer;
    bool is_new, is_paused, is_closing;
};

static struct listener the_listener;
static struct channel client;
static struct net_stream server;

struct channel *fake_dial(struct platform *platform, const struct net_endpoint *endpoint,
                          bool encrypt, const struct channel_handlers *handlers, void *owner,
                          struct problem *problem)
{
    (void)platform, (void)endpoint, (void)encrypt, (void)problem;
    client = (struct channel){.handlers = handlers, .owner = owner};
    sessions_accept(the_listener.sessions, NULL, ORIGIN_LISTENER);
    return &client;
}

void fake_send(struct channel *channel, const char *message)
{
    buffer_format(&channel->sent, "%s\n", message);
}

void fake_hang_up(struct channel *channel)
{
    channel->handlers = NULL;
    server.is_closing = true;
}

/* Takes the first line out of a buffer. The caller frees it. */
static char *take_line(struct buffer *lines)
{
    size_t length = strcspn(buffer_text(lines), "\n");
    char *line = memory_format("%.*s", (int)length, lines->data);
    buffer_consume(lines, length + 1);
    return line;
}

void fake_network_deliver(void)
{
    if (server.is_new) {
        server.is_new = false;
        server.handlers->on_open(server.owner);
        client.handlers->opened(client.owner, NULL);
    }
    while (server.handlers && !server.is_paused && client.sent.length > 0) {
        char *line = take_line(&client.sent);
        server.handlers->on_line(server.owner, line, strlen(line));
        free(line);
    }
    while (client.handlers && server.sent.length > 0) {
        char *line = take_line(&server.sent);
        client.handlers->received(client.owner, line, strlen(line));
        free(line);
        if (server.handlers && server.sent.length == 0)
            server.handlers->on_drained(server.owner);
    }
    if (server.handlers && server.is_closing) {
        server.handlers->on_closed(server.owner, NET_CLOSED_HERE, "closed here");
        buffer_free(&server.sent);
        buffer_free(&client.sent);
        server = (struct net_stream){0};
    }
}

/* What the server calls */

struct listener *listener_open(uv_loop_t *loop, const struct net_endpoint *endpoint,
                               struct sessions *sessions, enum session_origin origin,
                               struct problem *problem)
{
    (void)loop, (void)origin, (void)problem;
    the_listener = (struct listener){sessions, *endpoint};
    return &the_listener;
}

struct listener *listener_open_socket(uv_loop_t *loop, const char *path, struct sessions *sessions,
                                      enum session_origin origin, struct problem *problem)
{
    (void)loop, (void)path, (void)sessions, (void)origin, (void)problem;
    return &the_listener;
}

void listener_close(struct listener *listener)
{
    (void)listener;
}

const struct net_endpoint *listener_endpoint(const struct listener *listener)
{
    return &listener->endpoint;
}

struct net_stream *net_stream_accept(uv_stream_t *listener,
                                     const struct net_stream_options *options)
{
    (void)listener;
    server =
        (struct net_stream){.handlers = options->handlers, .owner = options->owner, .is_new = true};
    return net_address_parse("127.0.0.1", &server.peer) ? &server : NULL;
}

void net_stream_write(struct net_stream *stream, const void *bytes, size_t length)
{
    buffer_append(&stream->sent, bytes, length);
}

void net_stream_write_parts(struct net_stream *stream, const uv_buf_t *parts, size_t count)
{
    for (size_t index = 0; index < count; index++)
        net_stream_write(stream, parts[index].base, parts[index].len);
}

size_t net_stream_queued_bytes(const struct net_stream *stream)
{
    return stream->sent.length;
}

void net_stream_set_framing(struct net_stream *stream, const struct net_framing *framing,
                            void *state)
{
    (void)stream, (void)framing, (void)state;
    abort(); /* the client's core speaks lines */
}

void net_stream_pause(struct net_stream *stream)
{
    stream->is_paused = true;
}

void net_stream_resume(struct net_stream *stream)
{
    stream->is_paused = false;
}

void net_stream_finish(struct net_stream *stream)
{
    stream->is_closing = true;
}

void net_stream_close(struct net_stream *stream)
{
    stream->is_closing = true;
}

const struct net_address *net_stream_peer(const struct net_stream *stream)
{
    return &stream->peer;
}

bool net_stream_is_encrypted(const struct net_stream *stream)
{
    (void)stream;
    return false;
}
