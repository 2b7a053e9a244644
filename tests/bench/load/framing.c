/* Skips the answer's headers, and leaves the frames to the project's own WebSocket. */
#include "tests/bench/load/framing.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/net/websocket.h"

enum {
    MAX_MESSAGE_BYTES = 1024 * 1024
};

static const char end_of_headers[] = "\r\n\r\n";

struct framing {
    struct websocket *websocket;
    size_t matched; /* of `end_of_headers` */
};

static bool receive(void *state, const char *bytes, size_t length, struct buffer *lines,
                    struct buffer *wire)
{
    struct framing *framing = state;
    for (; length > 0 && framing->matched < strlen(end_of_headers); bytes++, length--)
        framing->matched = *bytes == end_of_headers[framing->matched] ? framing->matched + 1 : 0;
    return websocket_receive(framing->websocket, bytes, length, lines, wire);
}

static void send_parts(void *state, const uv_buf_t *parts, size_t count, struct buffer *wire)
{
    const struct framing *framing = state;
    for (size_t index = 0; index < count; index++)
        websocket_send(framing->websocket, parts[index].base, parts[index].len, wire);
}

static void end(void *state, struct buffer *wire)
{
    websocket_end(((struct framing *)state)->websocket, wire);
}

void framing_request(struct net_stream *stream, const struct net_endpoint *server)
{
    char *request = memory_format("GET /ws HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\n"
                                  "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                                  server->host);
    net_stream_write(stream, request, strlen(request));
    free(request);
}

struct framing *framing_begin(struct net_stream *stream)
{
    static const struct net_framing frames = {receive, send_parts, end};
    struct framing *framing = memory_allocate(sizeof *framing);
    framing->websocket = websocket_new(WEBSOCKET_CLIENT, MAX_MESSAGE_BYTES);
    net_stream_set_framing(stream, &frames, framing);
    return framing;
}

void framing_free(struct framing *framing)
{
    if (framing != NULL)
        websocket_free(framing->websocket);
    free(framing);
}
