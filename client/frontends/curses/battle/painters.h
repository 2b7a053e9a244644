/* The painters of the screens that show a battle. */
#pragma once

#include "client/frontends/curses/painter.h"

extern const struct painter battle_painter;
extern const struct painter viewer_painter;
