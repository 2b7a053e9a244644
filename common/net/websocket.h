/* One end of a WebSocket, as bytes in and bytes out, with no socket. A message is a
 * line. Each function appends what must be sent to `wire`. */
#pragma once

#include <stdbool.h>

#include "common/base/buffer.h"

enum {
    WEBSOCKET_ACCEPT_SIZE = 28 + 1
};

enum websocket_side {
    WEBSOCKET_SERVER,
    WEBSOCKET_CLIENT,
};

struct websocket;

/* The answer to a handshake's Sec-WebSocket-Key. */
void websocket_accept_key(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE]);

MUST_USE struct websocket *websocket_new(enum websocket_side side, size_t max_message_bytes);
void websocket_free(struct websocket *websocket); /* accepts NULL */

/* Appends each whole message to `lines`. False once the peer has closed, or has broken the protocol
 * or the limit and been told so. */
MUST_USE bool websocket_receive(struct websocket *websocket, const char *bytes, size_t length,
                                struct buffer *lines, struct buffer *wire);

/* `line` ends in a newline, which is left off. */
void websocket_send(struct websocket *websocket, const char *line, size_t length,
                    struct buffer *wire);

void websocket_end(struct websocket *websocket, struct buffer *wire);
