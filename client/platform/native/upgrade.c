/* Only the answer's status is looked at. The reply to `hello` shows soon enough who has agreed. */
#include "client/platform/native/upgrade.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/net/websocket.h"

#define AGREEMENT "HTTP/1.1 101"

enum {
    KEY_BYTES = 16,
    KEY_TEXT_SIZE = 24 + 1,
};

struct upgrade {
    char *request;
    struct websocket *websocket;
    bool is_past_headers;
    bool is_within_header;
};

struct upgrade *upgrade_new(const struct net_endpoint *endpoint, const char *path,
                            size_t max_message_bytes)
{
    char host[NET_ENDPOINT_TEXT_SIZE], key_text[KEY_TEXT_SIZE];
    net_endpoint_format(endpoint, host);
    if (endpoint->port == HTTPS_PORT)
        *strrchr(host, ':') = '\0';
    unsigned char key[KEY_BYTES];
    randombytes_buf(key, sizeof key);
    sodium_bin2base64(key_text, sizeof key_text, key, sizeof key, sodium_base64_VARIANT_ORIGINAL);
    struct upgrade *upgrade = memory_allocate(sizeof *upgrade);
    upgrade->request = memory_format("GET %s/ws HTTP/1.1\r\nHost: %s\r\n"
                                     "User-Agent: golemist/" GOLEMIST_VERSION "\r\n"
                                     "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                                     "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
                                     path, host, key_text);
    upgrade->websocket = websocket_new(WEBSOCKET_CLIENT, max_message_bytes);
    return upgrade;
}

void upgrade_free(struct upgrade *upgrade)
{
    if (upgrade == NULL)
        return;
    websocket_free(upgrade->websocket);
    free(upgrade->request);
    free(upgrade);
}

void upgrade_ask(const struct upgrade *upgrade, struct net_stream *stream)
{
    net_stream_write(stream, upgrade->request, strlen(upgrade->request));
}

/* The headers end at the first empty line, and the frames begin. */
static bool receive(void *state, const char *bytes, size_t length, struct buffer *lines,
                    struct buffer *wire)
{
    struct upgrade *upgrade = state;
    for (; length > 0 && !upgrade->is_past_headers; bytes++, length--) {
        upgrade->is_past_headers = *bytes == '\n' && !upgrade->is_within_header;
        if (*bytes != '\r')
            upgrade->is_within_header = *bytes != '\n';
    }
    return websocket_receive(upgrade->websocket, bytes, length, lines, wire);
}

static void send_lines(void *state, const uv_buf_t *lines, size_t count, struct buffer *wire)
{
    const struct upgrade *upgrade = state;
    for (size_t i = 0; i < count; i++)
        websocket_send(upgrade->websocket, lines[i].base, lines[i].len, wire);
}

static void end(void *state, struct buffer *wire)
{
    websocket_end(((struct upgrade *)state)->websocket, wire);
}

bool upgrade_take_answer(struct upgrade *upgrade, struct net_stream *stream, const char *line,
                         struct problem *problem)
{
    static const struct net_framing framing = {receive, send_lines, end};
    if (strncmp(line, AGREEMENT, strlen(AGREEMENT)) != 0) {
        return problem_set(problem,
                           "a web server answers \"%.60s\". Check the link, or ask the "
                           "host whether the arena is running",
                           line);
    }
    net_stream_set_framing(stream, &framing, upgrade);
    return true;
}
