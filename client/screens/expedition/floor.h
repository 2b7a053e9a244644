/* Walking a floor of the dungeon. Its view has the panes below, and the places to go as rows; a
 * painter adds the map. */
#pragma once

#include "client/core/screen.h"

/* Opens the menu of an expedition that is below ground. */
void floor_open_menu(struct screen *screen);

/* Opens or closes the player's offer and the party's question. */
void floor_follow(struct app *app);
