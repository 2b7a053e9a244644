/* The keys and clicks of a view that has a board, and the bottom line that lists them. */
#pragma once

#include "client/core/screen.h"
#include "client/frontends/curses/layout.h"

/* Draws the bottom line: the keys, or the view's field while text is being typed. */
void board_keys_draw(const struct drawing *drawing);

/* Turns a key or a click into a choice, or into input for the board. */
void board_keys_take(struct screen *screen, const struct frame *frame, const struct view *view,
                     const struct input *input);
