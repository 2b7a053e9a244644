/* Drawing what is inside a pane: its picture, facts, tree and lines. */
#pragma once

#include "client/core/view.h"
#include "client/frontends/curses/canvas.h"

/* The rows that a pane needs at a width, on a canvas like this one. */
int pane_height(const struct canvas *canvas, const struct pane *pane, int width);

/* Draws a pane in an area, leaving out its first `hidden_rows`. */
void pane_draw(struct canvas *canvas, struct rect area, const struct pane *pane, int hidden_rows);
