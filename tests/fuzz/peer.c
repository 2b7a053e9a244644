/* A line to the server that the fuzzers talk to. */
#include "tests/fuzz/peer.h"

enum {
    MAX_LINE_BYTES = 64 * 1024 * 1024
};

static void on_open(void *owner)
{
    ((struct peer *)owner)->is_open = true;
}

static void on_line(void *owner, const char *line, size_t length)
{
    struct peer *peer = owner;
    struct problem problem;
    struct json *message = json_parse(line, length, &problem);
    require(message, "the server sent bad JSON: %s", problem.text);
    peer->unanswered -= json_get(message, "id") != NULL;
    peer->hear(peer->context, message);
    json_free(message);
}

static void on_closed(void *owner, enum net_close_cause cause, const char *detail)
{
    struct peer *peer = owner;
    require(peer->is_open || cause == NET_CLOSED_HERE, "cannot connect: %s", detail);
    peer->stream = NULL;
    peer->unanswered = 0;
}

void peer_connect(struct peer *peer)
{
    static const struct net_stream_handlers handlers = {
        .on_open = on_open, .on_line = on_line, .on_closed = on_closed};
    struct net_stream_options options = {
        .handlers = &handlers, .owner = peer, .max_line_bytes = MAX_LINE_BYTES};
    peer->loop = fuzz_arena_loop();
    peer->is_open = false;
    peer->stream = net_stream_dial(peer->loop, fuzz_arena_endpoint(), &options);
    while (!peer->is_open)
        uv_run(peer->loop, UV_RUN_ONCE);
}

void peer_close(struct peer *peer)
{
    if (peer->stream)
        net_stream_close(peer->stream);
    while (peer->stream)
        uv_run(peer->loop, UV_RUN_NOWAIT);
}

void peer_send(struct peer *peer, const struct json *request)
{
    if (peer->stream) {
        struct buffer line = {0};
        json_print(request, &line);
        buffer_append_text(&line, "\n");
        net_stream_write(peer->stream, line.data, line.length);
        peer->unanswered += json_get(request, "id") != NULL;
        buffer_free(&line);
    }
}

void peer_call(struct peer *peer, const char *method, struct json *params)
{
    struct json *request = json_new_object();
    json_add_string(request, "jsonrpc", "2.0");
    json_add_string(request, "id", method);
    json_add_string(request, "method", method);
    json_add(request, "params", params ? params : json_new_object());
    peer_send(peer, request);
    json_free(request);
    while (peer->unanswered > 0)
        uv_run(peer->loop, UV_RUN_ONCE);
}
