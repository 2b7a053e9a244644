/* Drawing the list of a battle's units: a row for each, or a column for each side when there are
 * too many. */
#pragma once

#include "client/frontends/curses/board_layout.h"

/* Also notes in the layout where each unit's row is. */
void roster_draw(const struct board *board, struct board_layout *layout, struct canvas *canvas);
