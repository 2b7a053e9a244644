/* Drawing a view whose board is of a battle or a replay. */
#pragma once

#include "client/frontends/curses/layout.h"

/* Draws all but the bottom line. */
void battle_draw(const struct drawing *drawing);
