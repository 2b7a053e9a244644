/* A screen that draws itself and reads its own keys, instead of being laid out from its view.
 * Painters are listed in client/routes.c. */
#pragma once

#include <stdbool.h>

#include "client/core/screen.h"
#include "client/frontends/curses/canvas.h"
#include "client/frontends/curses/input.h"

struct painter {
    const struct screen_type *type;
    /* The painter's own memory (layout, animation, an editor). It starts as zeroes for each screen,
     * and is freed with it. */
    size_t state_size;
    /* Draws on a blank canvas of at least 80x24, also while a dialog is above the screen. The
     * connection banner is then drawn over the top line, and a notice over the last line but one.
     * For an animation, call app_redraw_in. */
    void (*draw)(void *state, struct screen *screen, struct canvas *canvas);
    /* Returns false to leave the input to the front end, which opens the help on `?` and goes back
     * on Esc. */
    bool (*input)(void *state, struct screen *screen, const struct input *input);
};
