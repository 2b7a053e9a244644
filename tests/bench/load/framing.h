/* A browser's side of a WebSocket, for a stream. */
#pragma once

#include "common/net/stream.h"

struct framing;

/* Sends the request that opens one. */
void framing_request(struct net_stream *stream, const struct net_endpoint *server);

/* Call it at the first line of the answer. From then on the stream's lines are messages. Free the
 * result once the stream has closed. */
MUST_USE struct framing *framing_begin(struct net_stream *stream);
void framing_free(struct framing *framing); /* accepts NULL */
