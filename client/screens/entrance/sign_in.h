/* Logging in from a name alone: a Golemist that this computer knows is loaded, a free name creates
 * one, and a taken name asks for its password or a login code. */
#pragma once

#include "client/core/view.h"

struct app;

/* With a NULL name, it asks for one. */
void sign_in_open(struct app *app, const char *name);

/* Adds the arena's name, a picture and the message of the day to a poster. */
void sign_in_describe_arena(const struct app *app, struct view *view);
