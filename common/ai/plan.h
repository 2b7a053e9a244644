/* One unit's plan: a walk, and what it then does. */
#pragma once

#include "common/rules/battle/command.h"

struct turn_plan {
    struct battle_command action; /* a COMMAND_ACT or COMMAND_END_TURN */
    struct tile from;             /* where the unit is by then */
    int points;
};

/* The walk if there is one to make, or else the action, for the battle as it is now. */
static inline struct battle_command turn_plan_order(const struct battle *battle,
                                                    const struct turn_plan *plan)
{
    int unit = plan->action.unit;
    struct battle_command order = battle_order(battle, unit, COMMAND_MOVE);
    if (!tile_equal(plan->from, battle->units[unit].at)) {
        order.target = plan->from;
        return order;
    }
    struct battle_command action = plan->action;
    action.player = order.player;
    action.step = order.step;
    return action;
}
