/* The Golemists that this computer has at the arena: list, load, create, delete. */
#pragma once

struct app;

/* Shows the list. */
void roster_open(struct app *app);

/* Logs in with as few questions as may be: as `name` (may be NULL), or as the only Golemist that
 * there is. With none it asks for a name, and with several it shows the list. */
void roster_arrive(struct app *app, const char *name);
