/* A short, blocking stay at an arena, for a command that has no screens. */
#pragma once

#include "client/link/link.h"
#include "common/json/json.h"

struct blocking_link;

/* Connects to HOST[:PORT][/INVITATION], or with NULL to the user's own server, which is started if
 * need be. Fails at an arena that is not what it was when this computer last saw it. */
MUST_USE struct blocking_link *blocking_link_open(const char *address, struct problem *problem);
void blocking_link_close(struct blocking_link *blocking);

const struct link *blocking_link_link(const struct blocking_link *blocking);

/* Sends a request, taking `params`, and waits. The caller frees the result. NULL on a refusal. */
MUST_USE struct json *blocking_link_call(struct blocking_link *blocking, const char *method,
                                         struct json *params, struct problem *problem);

/* blocking_link_call, for a result that does not matter. */
MUST_USE bool blocking_link_do(struct blocking_link *blocking, const char *method,
                               struct json *params, struct problem *problem);

/* Makes an account with this token, using the invitation that came with the address. */
MUST_USE bool blocking_link_create(struct blocking_link *blocking, const char *name,
                                   const char *token, struct problem *problem);

/* Whether this computer has a login of that name there; with a NULL name, any. On the user's own
 * arena, one that was lost is made again. */
bool blocking_link_has_login(struct blocking_link *blocking, const char *name);

/* Logs in with that login, or with the latest, and leaves the seat to a game that is open. */
MUST_USE bool blocking_link_log_in(struct blocking_link *blocking, const char *name,
                                   struct problem *problem);
