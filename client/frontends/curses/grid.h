/* Drawing a battle's tiles and the units on them. Each colour comes with a mark, so that nothing is
 * lost on a terminal without colours. */
#pragma once

#include "client/frontends/curses/board_layout.h"

enum {
    GRID_BLINK_MS = 250 /* of a tile that an ally points to */
};

void grid_draw(const struct board *board, const struct board_layout *layout, struct canvas *canvas);

/* The roster shows a unit with the same three pieces as the grid does. */

/* The colours of a unit's tag. Without colour, foes are in reverse. */
struct ink grid_unit_ink(const struct board_unit *unit, const struct canvas *canvas);

/* Draws a unit's HP, with the part that the highlighted action would take or give. */
void grid_draw_health(const struct board_unit *unit, struct canvas *canvas, struct rect area);

/* Short words for all that is true of a unit only for now: "def psn". */
struct label grid_unit_notes(const struct board_unit *unit);
