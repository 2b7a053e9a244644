/* The player's theme, as a change to the colours of everything that was drawn. So a screen that
 * picks its own colours follows the theme without knowing of it. */
#pragma once

#include "client/frontends/curses/canvas.h"

struct tint {
    bool light;        /* dark text on a light background */
    bool colour_blind; /* blue and orange where there would be green and red */
};

/* Text stays at least as readable as it was, up to the usual contrast ratio of 4.5. */
struct ink tint_ink(struct tint tint, struct ink ink);

/* The contrast ratio of two of xterm's colours, from 1 to 21, as WCAG defines it. */
double tint_contrast(uint32_t first, uint32_t second);
