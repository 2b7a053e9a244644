/* The links that open the arena's page, and arena.link, which hands them out. */
#pragma once

#include "server/serve/server.h"

/* A result of arena.link, which the caller frees. `reached_by` is an address that has worked for
 * someone, or NULL. `fragment` says where the link leads, and may be empty. */
MUST_USE struct json *links_describe(const struct server *server, const char *reached_by,
                                     const char *fragment);

/* Prints the join commands and the link on standard output. */
void links_print(const struct server *server);

void link_methods_add(struct server *server);
