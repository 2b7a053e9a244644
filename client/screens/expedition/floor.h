/* Walking a floor of the dungeon. Its view has the panes below, and the places to go as rows; a
 * painter adds the map. */
#pragma once

#include "client/core/screen.h"

enum floor_pane {
    FLOOR_PANE_PARTY,
    FLOOR_PANE_LOG,
    FLOOR_PANE_CHAT, /* only in company */
};

/* The tile of the mirror's floor: a space while unseen, `#` a wall, `.` a room, `,` a corridor. */
char floor_tile(const struct json *floor, int x, int y);

/* Walks the party to a tile, if it is one that can be stood on. */
void floor_walk_to(struct screen *screen, int x, int y);

/* Walks one tile on from where the party is, or is already on its way to. */
void floor_step(struct screen *screen, int right, int down);

/* Opens the menu of an expedition that is below ground. */
void floor_open_menu(struct screen *screen);
