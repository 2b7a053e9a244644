/* What goes with the choice at hand: a pane about it, and the tiles that light up. */
#pragma once

#include "client/screens/battle/state.h"

/* What the player is pointing at: a row in STEP_COMMANDS and STEP_LIST, and otherwise a tile. */
struct pointer {
    const struct choice *row;
    struct tile tile;
};

/* Adds at most one pane, and overlays on the view's board if it has one. */
void details_describe(const struct screen *screen, struct pointer pointer, struct view *view);
