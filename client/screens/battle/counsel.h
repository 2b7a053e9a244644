/* Asking the server for the best move. `screen` is the battle screen. */
#pragma once

#include "client/screens/battle/state.h"

/* Adds the key that asks, where that is allowed. The answer is put under the cursor with its
 * reason, and the player decides. */
void counsel_add_key(const struct battle_screen *state, struct view *view);
