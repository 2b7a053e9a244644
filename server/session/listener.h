/* A socket that takes connections and makes sessions of them. */
#pragma once

#include "server/session/sessions.h"

struct listener;

/* Each returns NULL on failure, with the cause and its cure. An empty host means every address. */
MUST_USE struct listener *listener_open(uv_loop_t *loop, const struct net_endpoint *endpoint,
                                        struct sessions *sessions, enum session_origin origin,
                                        struct problem *problem);

/* Listens on a Unix socket, in place of any that was left behind. A proxy's is open to every user
 * who can reach its folder. */
MUST_USE struct listener *listener_open_socket(uv_loop_t *loop, const char *path,
                                               struct sessions *sessions,
                                               enum session_origin origin, struct problem *problem);

/* The sessions stay. NULL is skipped. */
void listener_close(struct listener *listener);

/* The numeric address and the real port of a TCP listener. */
const struct net_endpoint *listener_endpoint(const struct listener *listener);
