/* The user's own server, behind solo play and hosting: one for each user, started on demand, and
 * gone by itself when idle. */
#pragma once

#include <uv.h>

struct local_server;

struct local_endpoint {
    const char *address;
    const char *secret; /* for admin.unlock */
};

/* `found` gets the endpoint, or NULL and a sentence. Both are borrowed during the call. */
struct local_server *local_create(uv_loop_t *loop,
                                  void (*found)(void *context,
                                                const struct local_endpoint *endpoint,
                                                const char *trouble),
                                  void *context);

/* Makes no more calls. The server goes on. Run the loop afterwards to finish closing. */
void local_destroy(struct local_server *local);

/* After a delay, starts the server unless it is running, and reports where it is. Does nothing
 * while a search is under way. A server that another client is just starting or that is just
 * leaving may give a failure or a dead address: search again. */
void local_find(struct local_server *local, uint64_t delay_ms);
