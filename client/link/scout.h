/* A second connection that only pings. When a reply is late and a scout gets through first, the
 * line is dead rather than slow, and there is no point in waiting for it. Private to this folder.
 */
#pragma once

#include <uv.h>

#include "common/net/address.h"
#include "common/net/tls.h"

struct scout;

/* Dials, and again every second, until the server answers: then it calls `got_through`. It sends
 * nothing secret, so it checks no key. `tls` may be NULL. */
struct scout *scout_send(uv_loop_t *loop, const struct net_endpoint *endpoint,
                         struct tls_context *tls, void (*got_through)(void *owner), void *owner);

/* Frees it, before, during or after `got_through`. Accepts NULL. */
void scout_recall(struct scout *scout);
