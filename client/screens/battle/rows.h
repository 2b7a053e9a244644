/* The rows that each step of a turn offers, and what choosing one does. */
#pragma once

#include "client/screens/battle/state.h"

enum wording {
    WORDING_BRIEF, /* beside a map and a pane of details */
    WORDING_FULL,  /* each row says all that is needed to choose it */
};

/* Adds the list and its title. */
void rows_describe(const struct app *app, const struct battle_screen *state, enum wording wording,
                   struct view *view);

/* The action that a row of STEP_COMMANDS or STEP_LIST stands for. False if it is not one action. */
MUST_USE bool rows_action(const struct battle_screen *state, const struct choice *row,
                          struct battle_command *action);
