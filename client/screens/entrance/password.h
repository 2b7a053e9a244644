/* Asking for passwords, and setting the player's own. */
#pragma once

#include "client/core/screen.h"

enum {
    PASSWORD_MAX_BYTES = 256
};

/* Asks for a password without showing it. */
void password_ask(struct screen *owner, const char *title, const char *label,
                  void (*answered)(struct screen *owner, const char *password));

/* Whether the Golemist that is logged in has a password. */
bool password_is_set(const struct app *app);

/* Not by a login that was made without encryption. */
bool password_can_be_set(const struct app *app);

/* A choice's action: sets or changes the password. */
void password_change(struct screen *screen, const struct choice *choice);
