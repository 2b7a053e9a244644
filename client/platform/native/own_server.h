/* The user's own server, behind solo play and hosting: one for each user, started on demand, and
 * gone by itself when idle. */
#pragma once

#include <uv.h>

#include "client/platform/platform.h"

struct own_server;

struct own_server *own_server_create(uv_loop_t *loop, own_server_found_fn *found, void *context);

/* Makes no more calls. The server goes on. Run the loop afterwards to finish closing. */
void own_server_destroy(struct own_server *local);

/* As the platform's find_own_server. Does nothing while a search is under way. */
void own_server_find(struct own_server *local, uint64_t delay_ms);
