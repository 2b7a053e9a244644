/* What keys and clicks do on a screen that is laid out from its view. Private to this folder. */
#pragma once

#include "client/core/screen.h"
#include "client/frontends/curses/layout.h"

/* Has the screen describe itself into an empty view, and readies the frame's editor. */
void navigate_describe(struct screen *screen, struct frame *frame, struct view *view);

void navigate_input(struct screen *screen, struct frame *frame, const struct input *input);
