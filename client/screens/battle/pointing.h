/* What pointing at the board means at each step of a turn. */
#pragma once

#include "client/core/board.h"
#include "client/screens/battle/state.h"

/* The board's `take_input`. */
bool pointing_take_input(struct screen *screen, const struct view *view, struct board_input input);

/* From the commands, a tile says what is meant. */
enum tile_meaning {
    MEANS_WALK,
    MEANS_GOLEM,  /* that another golem be given orders */
    MEANS_ATTACK, /* the one that `attack` receives */
    MEANS_LOOK,
};

enum tile_meaning pointing_meaning(const struct battle_screen *state, struct tile tile,
                                   struct battle_command *attack);
