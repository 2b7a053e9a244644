/* Showing images on a canvas. A cell is two pixels, one above the other, which makes them square.
 */
#pragma once

#include "client/frontends/curses/canvas.h"
#include "common/art/ground.h"

/* Says whether the canvas shows art, and how large. Call it when its size and colours are set. */
void pixels_prepare(struct canvas *canvas, struct art *art);

uint32_t pixels_ink(struct colour colour);

/* What is clear keeps the cell's background. */
void pixels_draw(struct canvas *canvas, int x, int y, const struct image *image);

/* Draws a look so many rows high, from its left edge, and returns its columns. */
int pixels_draw_look(struct canvas *canvas, int x, int y, const char *look, int rows);

/* The side in pixels of the largest tiles that let a map fit an area. */
int pixels_per_tile(struct rect area, int across, int down);

/* Draws a scene as large as fits, in the middle of an area. */
void pixels_draw_scene(struct canvas *canvas, struct rect area, const struct ground *scene);
