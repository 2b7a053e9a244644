/* The `greedy` policy: of all its walks and actions it takes the one that gains the most HP at
 * once, as a hasty player does. It gives no thought to what the foes will do next. */
#include "common/ai/appraisal.h"
#include "common/ai/policies.h"
#include "common/rules/battle/damage.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

enum {
    FELLING_PERCENT = 30,      /* of a unit's full HP, on top of what it had left */
    ONE_MORE_PERCENT = 50,     /* of the action that earns it */
    RESCUE_BELOW_PERCENT = 50, /* healing counts only for a unit under this share of its HP */
};

struct grab {
    const struct battle *battle;
    struct turn_plan best;
};

static int hp_gain(const struct battle_unit *before, const struct battle_unit *after)
{
    if (before->sheet->traits.thing && before->part != PART_WARD)
        return 0;
    int gain = after->hp - before->hp;
    if (gain > 0 && before->hp * 100 >= before->stats.hp * RESCUE_BELOW_PERCENT)
        return 0;
    return after->hp == 0 && gain < 0 ? gain - percent_of(before->stats.hp, FELLING_PERCENT) : gain;
}

static void try_aim(struct grab *grab, const struct battle_command *action, struct tile from)
{
    const struct battle *battle = grab->battle;
    const struct battle_unit *self = &battle->units[action->unit];
    const struct ability *ability = battle_command_ability(battle, action);
    struct battle future = *battle;
    if (!suppose_action(&future, action, from))
        return;
    int points = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        int gain = hp_gain(&battle->units[id], &future.units[id]);
        points += battle->units[id].side == self->side
                      ? gain
                      : -percent_of(gain, battle_hit_chance(battle, action->unit, ability, id));
    }
    if (future.units[action->unit].turn.had_one_more && !self->turn.had_one_more)
        points += percent_of(points, ONE_MORE_PERCENT);
    /* The shorter walk breaks a tie. */
    points = points * ABILITY_MAX_RANGE - tile_distance(self->at, from);
    if (points > grab->best.points)
        grab->best = (struct turn_plan){*action, from, points};
}

static void try_action(void *context, const struct battle_command *entry)
{
    struct grab *grab = context;
    const struct battle *battle = grab->battle;
    const struct ability *ability = battle_command_ability(battle, entry);
    if (!ability || battle_check_action(battle, entry) != BATTLE_ACCEPTED)
        return;
    struct battle_command action = *entry;
    struct tile at = battle->units[action.unit].at;
    struct tile_set others = battle_reach(battle, action.unit);
    struct tile_set near_units =
        tile_set_grow(tile_set_or(battle->occupied[0], battle->occupied[1]));
    struct tile_set tried = {{0}};
    struct tile from = at;
    do {
        struct tile_set targets = battle_targets(battle, action.unit, from, ability);
        targets = tile_set_minus(
            ability->aim == AIM_SELF ? targets : tile_set_and(targets, near_units), tried);
        if (!ability_depends_on_direction(ability))
            tried = tile_set_or(tried, targets);
        while (tile_set_pop(&targets, &action.target))
            try_aim(grab, &action, from);
    } while (tile_set_pop(&others, &from));
}

struct battle_command greedy_choose(const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    struct grab grab = {.battle = battle};
    battle_actions(battle, unit, (struct command_visitor){try_action, &grab});
    if (grab.best.points > 0)
        return turn_plan_order(battle, &grab.best);
    struct tile_set goals = goal_of(battle, unit);
    if (tile_set_is_empty(goals) && self->turn.actions_left > 0)
        goals = quarry_of(battle, self->side);
    return order_approach(battle, unit, goals, battle->map.hazards);
}
