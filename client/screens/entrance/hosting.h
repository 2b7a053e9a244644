/* Opening the user's own arena to friends, and closing it again. */
#pragma once

#include "client/core/screen.h"

/* On each connection to the user's own server: opens it if `hosts`, and learns whether it is. */
void hosting_connect(struct screen *stay, bool hosts);

/* For the stay's screen: tells the host what the router has answered. */
void hosting_notified(struct screen *stay, const char *method, const struct json *params);

bool hosting_is_open(const struct app *app);

/* Adds what to tell friends, if the arena is open to them. It leads to the room or party of the
 * link that the screen has from share_fetch, or else to the lobby. */
void hosting_add_join_line(const struct screen *screen, struct pane *pane);

/* A choice's action: opens the arena if need be, and shows how to join it. */
void hosting_show(struct screen *screen, const struct choice *choice);

/* Calls `leave`; but first, if the arena is open, asks whether it should stay open. */
void hosting_leave(struct app *app, void (*leave)(struct app *app));
