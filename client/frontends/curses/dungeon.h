/* Drawing a view whose board is a floor of the dungeon. */
#pragma once

#include "client/frontends/curses/layout.h"

/* Draws all but the bottom line. The view's rows are left out: the map shows the same things. */
void dungeon_draw(const struct drawing *drawing);
