/* A battle's board in half blocks, for terminals that have the room and the colours. */
#pragma once

#include "client/frontends/curses/board_layout.h"

/* Draws the ground, what lights up on it, the units and the cursor. */
void sprites_draw(const struct board *board, const struct board_layout *layout,
                  struct canvas *canvas);

/* Draws whoever acts at the left of an area and whom they aim at at its right, if there is room.
 * Returns what is left between them. */
struct rect sprites_draw_portraits(const struct board *board, struct canvas *canvas,
                                   struct rect area);
