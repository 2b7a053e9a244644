/* The links that open the arena's page, and the methods that make and explain them. */
#pragma once

#include "server/serve/server.h"

/* Prints the join commands and the link on standard output. */
void links_print(const struct server *server);

void link_methods_add(struct server *server);
