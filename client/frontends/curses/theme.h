/* The game's colours. */
#pragma once

#include "client/core/line.h"
#include "client/frontends/curses/canvas.h"

enum {
    THEME_BACKGROUND = 234,
    THEME_TEXT = 253,
    THEME_BAR_BACKGROUND = 24, /* the top line */
    THEME_KEYS_BACKGROUND = 236,
    THEME_FRAME = 67,
    THEME_FRAME_FOCUSED = 81,
};

struct ink theme_ink(enum style style);

/* Marks an area as the highlighted row, in a way that shows with any number of colours. */
void theme_highlight(struct canvas *canvas, struct rect area);
