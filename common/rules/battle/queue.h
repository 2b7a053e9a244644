/* Who acts next, and what a battle is waiting for. */
#pragma once

#include "common/rules/battle/state.h"

/* Writes up to `capacity` coming turns, the open ones first, and returns how many. In `rounds` and
 * `sides` that is the rest of the round; in the gauge paces a fast unit may appear twice. */
int battle_queue_preview(const struct battle *battle, uint8_t *units, int capacity);

/* The open unit that comes first in the order of turns, or BATTLE_NO_UNIT. */
uint8_t battle_next_open(const struct battle *battle);

enum battle_task_kind {
    TASK_NONE,    /* it is over, paused, or waiting for players */
    TASK_AI_TURN, /* the AI must give `unit` an order */
    TASK_ADVANCE, /* the active pace: nothing happens by itself until `ticks` have passed */
};

struct battle_task {
    enum battle_task_kind kind;
    int unit;
    int ticks;
};

/* The next thing that whoever runs the battle must do without being asked. */
struct battle_task battle_next_task(const struct battle *battle);
