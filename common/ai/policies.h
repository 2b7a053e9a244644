/* The policies behind `ai_choose`, for a unit that is open. Private to this folder. */
#pragma once

#include "common/ai/ai.h"

struct battle_command simple_choose(const struct battle *battle, int unit);
struct battle_command tactical_choose(const struct battle *battle, int unit, bool shuns_weaknesses);

static inline struct battle_command order_move(const struct battle *battle, int unit,
                                               struct tile to)
{
    struct battle_command order = battle_order(battle, unit, COMMAND_MOVE);
    order.target = to;
    return order;
}

static inline struct battle_command order_act(const struct battle *battle, int unit,
                                              enum action_kind action)
{
    struct battle_command order = battle_order(battle, unit, COMMAND_ACT);
    order.action = action;
    order.target = battle->units[unit].at;
    return order;
}
