/* Runs a small loop of its own until the handshake is over. */
#include "common/net/stream.h"
#include "server/commands/doctor/checks.h"

enum {
    PATIENCE_MS = 4000,
    LINE_MAX_BYTES = 1024,
};

struct handshake {
    struct net_stream *stream;
    uv_timer_t timer;
    struct tls_identity *identity;
    struct problem *problem;
    bool has_identity;
};

static void on_open(void *owner)
{
    struct handshake *handshake = owner;
    handshake->has_identity = net_stream_peer_identity(handshake->stream, handshake->identity);
    net_stream_close(handshake->stream);
}

static void on_line(void *owner, const char *line, size_t length)
{
    (void)owner;
    (void)line;
    (void)length;
}

static void on_timeout(uv_timer_t *timer)
{
    net_stream_close(((struct handshake *)timer->data)->stream);
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    struct handshake *handshake = owner;
    problem_describe(handshake->problem, "%s", cause == NET_CLOSED_HERE ? "no answer" : detail);
    uv_close((uv_handle_t *)&handshake->timer, NULL);
}

bool handshake_try(const struct net_endpoint *endpoint, struct tls_identity *identity,
                   struct problem *problem)
{
    static const struct net_stream_handlers handlers = {
        .on_open = on_open, .on_line = on_line, .on_closed = on_closed};
    struct handshake handshake = {.identity = identity, .problem = problem};
    struct net_stream_options options = {
        .handlers = &handlers,
        .owner = &handshake,
        .max_line_bytes = LINE_MAX_BYTES,
        .tls = tls_client_context(problem),
    };
    if (!options.tls)
        return false;
    uv_loop_t *loop = uv_default_loop();
    uv_timer_init(loop, &handshake.timer);
    handshake.timer.data = &handshake;
    uv_timer_start(&handshake.timer, on_timeout, PATIENCE_MS, 0);
    handshake.stream = net_stream_dial(loop, endpoint, &options);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    tls_context_free(options.tls);
    return handshake.has_identity;
}
