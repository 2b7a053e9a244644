/* Turns a dialled stream into a WebSocket, as a browser would, to reach an arena that stands behind
 * a web proxy or a tunnel. */
#pragma once

#include "common/net/stream.h"

struct upgrade;

/* `path` is the page's, without a slash at its end. */
MUST_USE struct upgrade *upgrade_new(const struct net_endpoint *endpoint, const char *path,
                                     size_t max_message_bytes);

/* Not before the stream has closed. Accepts NULL. */
void upgrade_free(struct upgrade *upgrade);

/* Sends the request, once the stream is open. */
void upgrade_ask(const struct upgrade *upgrade, struct net_stream *stream);

/* Takes the first line of the answer. If that agrees, the stream's lines are messages from now on.
 */
MUST_USE bool upgrade_take_answer(struct upgrade *upgrade, struct net_stream *stream,
                                  const char *line, struct problem *problem);
