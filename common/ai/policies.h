/* The policies behind `ai_choose`, for a unit that is open. Private to this folder. */
#pragma once

#include "common/ai/ai.h"
#include "common/ai/plan.h"

struct battle_command simple_choose(const struct battle *battle, int unit);
struct battle_command tactical_choose(const struct battle *battle, int unit, bool shuns_weaknesses);

struct battle_command greedy_choose(const struct battle *battle, int unit);
struct battle_command marking_choose(const struct battle *battle, int unit);

enum {
    PLANS_MAX = 12
};

/* Writes `tactical`'s best plans, best first, and returns how many: from 1 to `capacity`. */
int tactical_plans(const struct battle *battle, int unit, bool shuns_weaknesses,
                   struct turn_plan *plans, int capacity);

/* moves.c */

/* On a copy: puts a unit on a tile; has it act from one, with dice under which everything hits. */
void suppose_standing(struct battle *copy, int id, struct tile at);
MUST_USE bool suppose_action(struct battle *copy, const struct battle_command *action,
                             struct tile from);

/* Where those stand whom a side is after. */
struct tile_set quarry_of(const struct battle *battle, int side);

/* Where the objective wants the unit. Often empty. */
struct tile_set goal_of(const struct battle *battle, int unit);

/* The closest to `from`, and no hazard if it can be helped; `from` if there are none. */
struct tile closest_tile(const struct battle *battle, struct tile_set tiles, struct tile from);

/* A walk towards the goals, or the end of the turn once it can get no nearer. */
struct battle_command order_approach(const struct battle *battle, int unit, struct tile_set goals,
                                     struct tile_set shunned);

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
