/* Draws a floor of the dungeon as a map, and walks it by the arrows and the mouse. */
#pragma once

#include "client/frontends/curses/painter.h"

extern const struct painter floor_painter;
