/* Walking a floor of the dungeon. Its view has a pane at PLACE_RIGHT for the party, one at
 * PLACE_BOTTOM for the log, and the places to go as rows; a painter adds the map. */
#pragma once

#include "client/menus/screen.h"

/* The tile of the mirror's floor: a space while unseen, `#` a wall, `.` a room, `,` a corridor. */
char floor_tile(const struct json *floor, int x, int y);

/* Walks the party to a tile, if it is one that can be stood on. */
void floor_walk_to(struct screen *screen, int x, int y);

/* Walks one tile on from where the party is, or is already on its way to. */
void floor_step(struct screen *screen, int right, int down);

/* Opens the menu of an expedition that is below ground. */
void floor_open_menu(struct screen *screen);
