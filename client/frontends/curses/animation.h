/* Drawing a board's cues over its grid: strikes, rising numbers and banners. */
#pragma once

#include "client/frontends/curses/board_layout.h"

void animation_draw(const struct board *board, const struct board_layout *layout,
                    struct canvas *canvas);

/* The columns by which the grid is rocked just now. */
int animation_shake(const struct board *board);

/* How soon the board will look different, or 0 if nothing on it moves. */
uint64_t animation_next_frame_ms(const struct board *board);
