/* What pointing at the board means at each step of a turn. */
#pragma once

#include "client/core/board.h"

/* The board's `take_input`. */
bool pointing_take_input(struct screen *screen, const struct view *view, struct board_input input);
