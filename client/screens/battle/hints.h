/* Teaching by short hints: a lesson the first time that each situation comes up, and otherwise what
 * the stage has to say in its first rounds. `screen` is the battle screen. */
#pragma once

#include "client/screens/battle/state.h"

/* The hint to show now, or NULL. */
const char *hints_current(const struct screen *screen);

/* The player has acted with a lesson in view, so it is not shown again. */
void hints_learn(const struct screen *screen);

/* Adds the key that turns hints off, while there is one. */
void hints_add_key(const struct screen *screen, struct view *view);
