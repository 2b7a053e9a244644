/* The view's trees, drawn as diagrams. */
#pragma once

#include "client/core/view.h"
#include "client/frontends/curses/canvas.h"

/* Draws a tree from the top left of an area, and returns the rows that it needs. */
int tree_draw(struct canvas *canvas, struct rect area, const struct tree *tree);
