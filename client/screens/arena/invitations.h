/* Challenges and invitations from other players. They never interrupt: a notice tells of one, and
 * a key opens them. */
#pragma once

#include "client/core/screen.h"

/* Takes in a notification, if it is about an invitation. */
void invitations_take(struct app *app, const char *method, const struct json *params);

/* Adds the key that answers them, while there are any. */
void invitations_add_key(const struct app *app, struct view *view);
