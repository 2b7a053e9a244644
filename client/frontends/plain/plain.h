/* The front end for screen readers and pipes: the same menus, as lines and numbered choices. */
#pragma once

#include "client/frontends/plain/printer.h"

/* Becomes the app's front end, on standard input and output. The app quits when the input ends.
 * `printers` ends with NULL. */
void plain_attach(struct app *app, const struct printer *const *printers);
