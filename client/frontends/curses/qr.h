/* QR codes in half blocks. */
#pragma once

#include "client/frontends/curses/canvas.h"

/* Draws a view's code at the top of an area and returns its rows, or 0 if it cannot be shown. */
int qr_draw(struct canvas *canvas, struct rect area, const char *qr);
