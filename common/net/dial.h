/* Connects to whichever of a host's addresses answers first. Private to this folder. */
#pragma once

#include <uv.h>

#include "common/base/attributes.h"
#include "common/net/address.h"

struct dial;

/* Gets a connected socket, which the callee closes and frees; or NULL and a libuv error. */
typedef void dial_callback(void *context, uv_stream_t *socket, int error);

/* The callback comes once, from the loop, unless the dial is cancelled. Either ends the dial. */
MUST_USE struct dial *dial_endpoint(uv_loop_t *loop, const struct net_endpoint *endpoint,
                                    dial_callback *callback, void *context);
MUST_USE struct dial *dial_path(uv_loop_t *loop, const char *path, dial_callback *callback,
                                void *context);
void dial_cancel(struct dial *dial);
