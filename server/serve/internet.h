/* "Open to the internet", as the host sees it: its state in words, and admin.set_internet. */
#pragma once

#include "server/serve/server.h"

/* Adds `internet` and `internet_note` to a result of admin.status. */
void internet_describe(const struct hosting *hosting, struct json *status);

/* Tells the log and the host's connections that the way in from the internet has changed.
 * `context` is the server. */
void internet_report(void *context);

void internet_methods_add(struct server *server);
