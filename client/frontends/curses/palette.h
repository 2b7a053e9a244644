/* Between true colour, xterm's 256 colours, and the 8 that every colour terminal has. */
#pragma once

#include "client/frontends/curses/canvas.h"

/* The ink with colours from 0 (black) to 7 (white), whose text can still be read. */
struct ink palette_reduce(struct ink ink);

/* One of an ink's colours as 0xRRGGBB, and as the nearest of xterm's. */
uint32_t palette_true(uint32_t colour);
uint32_t palette_nearest(uint32_t colour);
