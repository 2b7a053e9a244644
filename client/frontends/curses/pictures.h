/* The view's pictures. */
#pragma once

#include "client/core/view.h"
#include "client/frontends/curses/canvas.h"

/* Draws a picture from the top left of an area, or in its middle if `centred`. Returns the part of
 * the area that it needs, which is empty if there is no picture. */
struct rect picture_draw(struct canvas *canvas, struct rect area, const struct picture *picture,
                         bool centred);
