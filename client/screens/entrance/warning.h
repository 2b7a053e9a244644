/* The warning shown when a server may not be the arena that it claims to be. */
#pragma once

#include "client/link/logins.h"

struct app;

/* `trust` is TRUST_KEY_CHANGED, with the key that was expected, or TRUST_UNPROVEN. Nothing is sent
 * to the server unless the player insists. */
void warning_open(struct app *app, enum trust trust, const char *old_key);
