/* Reducing xterm's 256 colours to the 8 that every colour terminal has. */
#pragma once

#include "client/frontends/curses/canvas.h"

/* The ink with colours from 0 (black) to 7 (white), whose text can still be read. */
struct ink palette_reduce(struct ink ink);
