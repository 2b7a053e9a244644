/* Expeditions. The mirror holds the party's state, and the stack of screens follows it: gathering,
 * then the floor with any question above it, then the way that it ended. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

/* The Dungeon page. In camp.c. */
extern const struct screen_type expedition_page;

/* Brings the screens up to date with the mirror, unless a battle is being shown. */
void expedition_changed(struct app *app);

/* After a battle: if it was the expedition's, goes back to the floor, shows what it paid,
 * and returns true. In spoils.c. */
bool expedition_open_results(struct app *app, const struct battle_end *end);
