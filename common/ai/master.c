/* Chooses among `tactical`'s best plans by playing each of them out. */
#include "common/ai/master.h"

#include <limits.h>

#include "common/ai/appraisal.h"
#include "common/ai/blinkers.h"
#include "common/ai/policies.h"
#include "common/ai/reasons.h"
#include "common/ai/weights.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/queue.h"

enum {
    RESTS_TRIED = 5, /* by a unit that has only a walk left */
    ROUNDS_AHEAD = 2,
    ORDERS_IN_REHEARSAL = 160,
};

const struct turn_plan *master_plan(const struct master *master)
{
    return &master->best;
}

/* Rehearsing */

/* Everyone plays as their policy would, with `tactical` standing in for those that cannot be
 * foreseen. A unit that has begun its turn finishes it. */
static struct battle_command likely_order(const struct master *master, const struct battle *battle,
                                          int last)
{
    int unit = battle->units[last].turn.open ? last : battle_next_open(battle);
    if (unit == BATTLE_NO_UNIT)
        return (struct battle_command){
            .type = COMMAND_ADVANCE, .player = BATTLE_AI, .ticks = battle_next_task(battle).ticks};
    enum battle_policy policy = battle->units[unit].policy;
    struct ai_style style = {
        .policy = policy == POLICY_MARKING || policy == POLICY_SIMPLE ? policy : POLICY_TACTICAL,
        .shuns_weaknesses = master->style.shuns_weaknesses};
    return ai_choose(battle, unit, style, NULL);
}

static bool has_come_round(const struct battle *future, const struct battle *now, int side)
{
    uint8_t unit = battle_next_open(future);
    return battle_is_over(future) || (future->round >= now->round + ROUNDS_AHEAD &&
                                      unit != BATTLE_NO_UNIT && future->units[unit].side == side);
}

static int weigh_medal(const struct master *master, const struct battle *future)
{
    if (!master->style.medal)
        return 0;
    struct medal medal = *master->style.medal;
    int done = future->feats[medal.feat];
    int progress = feat_is_limit(medal.feat) ? -done : lesser(done, medal.count);
    bool is_missed = future->winner == 0 && !medal_is_met(future, medal);
    return progress * WEIGHT_MEDAL_POINTS - (is_missed ? 2 * VICTORY_POINTS : 0);
}

static int weigh_future(const struct master *master, const struct battle *future, int side)
{
    const struct appraisal *appraisal = &master->appraisal;
    struct omens omens;
    omens_read(future, BATTLE_NO_UNIT, &omens);
    int points = (future->held[side] - future->held[1 - side]) * WEIGHT_HELD_POINTS;
    for (int id = 0; id < future->unit_count; id++) {
        const struct battle_unit *unit = &future->units[id];
        /* There is a whole turn yet in which to answer the new marks. */
        omens.damage[id] = percent_of(omens.damage[id], WEIGHT_NEXT_MARKS);
        int worth = appraise_body(appraisal, future, &omens, id) +
                    appraise_statuses(appraisal, future, id) +
                    (unit_is_standing(unit) ? appraise_place(appraisal, id, unit->at) : 0);
        points += unit->side == side ? worth : -percent_of(worth, appraisal->aggression);
    }
    if (battle_is_over(future))
        points += future->winner == side ? 2 * VICTORY_POINTS : -4 * VICTORY_POINTS;
    return points + weigh_medal(master, future);
}

static int rehearse(const struct master *master, const struct turn_plan *plan)
{
    const struct battle *now = &master->seen.battle;
    struct battle future = *now;
    int last = plan->action.unit;
    int side = now->units[last].side;
    bool is_under_way = true;
    for (int i = 0;
         i < ORDERS_IN_REHEARSAL && (is_under_way || !has_come_round(&future, now, side)); i++) {
        struct battle_command order =
            is_under_way ? turn_plan_order(&future, plan) : likely_order(master, &future, last);
        if (battle_play(&future, &order, dice_typical(), NULL) != BATTLE_ACCEPTED)
            break;
        last = order.unit;
        is_under_way = is_under_way && order.type == COMMAND_MOVE && future.units[last].turn.open;
    }
    return weigh_future(master, &future, side) + percent_of(plan->points, WEIGHT_FIRST_THOUGHT);
}

/* Thinking */

/* Lists the units that may go next. One that has only a walk left goes first, and alone. */
static int list_units(const struct battle *battle, int unit, uint8_t units[BATTLE_MAX_UNITS])
{
    const struct battle_unit *self = &battle->units[unit];
    int count = 0;
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *other = &battle->units[id];
        if (!other->turn.open || other->side != self->side || other->policy != self->policy ||
            other->part != self->part ||
            battle_controller(battle, id) != battle_controller(battle, unit))
            continue;
        if (other->turn.actions_left == 0) {
            units[0] = id;
            return 1;
        }
        units[count++] = id;
    }
    return count;
}

static void think(struct master *master, const struct battle *battle, int unit,
                  struct ai_style style)
{
    blinker(battle, battle->units[unit].side, style.blind_to, &master->seen);
    const struct battle *seen = &master->seen.battle;
    appraise_battle(seen, BATTLE_NO_UNIT, &master->appraisal);
    master->style = style;
    master->count = 0;
    uint8_t units[BATTLE_MAX_UNITS];
    int count = list_units(seen, unit, units);
    for (int i = 0; i < count && master->count < MASTER_REHEARSALS; i++) {
        int share = seen->units[units[i]].turn.actions_left == 0
                        ? RESTS_TRIED
                        : clamp(MASTER_REHEARSALS / count, 1, PLANS_MAX);
        struct turn_plan *plans = &master->plans[master->count];
        int found = tactical_plans(seen, units[i], style.shuns_weaknesses, plans, share);
        /* Each unit has its own scale, so a plan counts by how far it is behind that unit's best.
         */
        for (int rank = found - 1; rank >= 0; rank--)
            plans[rank].points -= plans[0].points;
        master->count += found;
    }
    master->best = master->plans[0];
    master->best.points = INT_MIN;
    for (int i = 0; i < master->count && master->count > 1; i++) {
        struct turn_plan plan = master->plans[i];
        bool is_shunned = style.sets_an_example && plan_misuses_blast(seen, &plan);
        plan.points = is_shunned ? INT_MIN : rehearse(master, &plan);
        if (plan.points > master->best.points)
            master->best = plan;
    }
}

/* The action that is due after the last order, if that was a walk and the action is still legal. */
static bool follow_up(const struct master *master, const struct battle *battle, int unit,
                      struct battle_command *order)
{
    if (!master->has_walked)
        return false;
    *order = turn_plan_order(battle, &master->best);
    return order->type != COMMAND_MOVE && order->player == battle_controller(battle, unit) &&
           battle_check(battle, order) == BATTLE_ACCEPTED;
}

struct battle_command master_choose(struct master *master, const struct battle *battle, int unit,
                                    struct ai_style style)
{
    struct battle_command order;
    if (battle_is_placing(battle) || !unit_is_fighter(&battle->units[unit])) {
        order = ai_choose(battle, unit, (struct ai_style){.policy = POLICY_TACTICAL}, NULL);
        master->best = (struct turn_plan){.action = order, .from = battle->units[unit].at};
        return order;
    }
    if (!follow_up(master, battle, unit, &order)) {
        think(master, battle, unit, style);
        order = turn_plan_order(battle, &master->best);
    }
    master->has_walked = order.type == COMMAND_MOVE;
    return order;
}
