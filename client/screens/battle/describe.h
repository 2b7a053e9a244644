/* The battle screen's view: its heading, board, rows, keys and panes. */
#pragma once

#include "client/core/screen.h"

void battle_screen_describe(struct screen *screen, struct view *view);

/* Adds the details of a row, unless the view has those of the highlighted one already. */
void battle_screen_explain(struct screen *screen, const struct choice *row, struct view *view);
