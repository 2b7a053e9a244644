/* Hands a decision to its policy. `random`, and the walk of a ward, are short enough to live here.
 */
#include "common/ai/ai.h"

#include "common/ai/master.h"
#include "common/ai/policies.h"
#include "common/rules/battle/dice.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

struct lottery {
    struct dice dice;
    int entries;
    struct battle_command winner;
};

/* The nth order replaces the winner one time in n, which gives all the same chance in one pass. */
static void enter_lottery(void *context, const struct battle_command *order)
{
    struct lottery *lottery = context;
    lottery->entries++;
    if (lottery->dice.roll(lottery->dice.context, ROLL_HIT, lottery->entries) == 0)
        lottery->winner = *order;
}

static struct battle_command random_choose(const struct battle *battle, int unit, uint64_t *seed)
{
    struct lottery lottery = {dice_seeded(seed), 0, battle_order(battle, unit, COMMAND_END_TURN)};
    battle_options(battle, unit, (struct command_visitor){enter_lottery, &lottery});
    return lottery.winner;
}

/* It makes for its goal, unless it is too frightened by a mark to move at all. */
static struct battle_command ward_choose(const struct battle *battle, int unit)
{
    struct tile_set marked = battle_marked_tiles(battle, 1);
    if (tile_set_has(marked, battle->units[unit].at))
        return battle_order(battle, unit, COMMAND_END_TURN);
    return order_approach(battle, unit, goal_of(battle, unit),
                          tile_set_or(marked, battle->map.hazards));
}

struct battle_command ai_choose(const struct battle *battle, int unit, struct ai_style style,
                                uint64_t *seed)
{
    if (battle->units[unit].part == PART_WARD)
        return ward_choose(battle, unit);
    if (battle_is_placing(battle) && style.policy != POLICY_RANDOM)
        return battle_order(battle, unit, COMMAND_END_TURN);
    switch (style.policy) {
    case POLICY_RANDOM:
        return random_choose(battle, unit, seed);
    case POLICY_SIMPLE:
        return simple_choose(battle, unit);
    case POLICY_GREEDY:
        return greedy_choose(battle, unit);
    case POLICY_MASTER:
        return master_choose(&(struct master){0}, battle, unit, style);
    default:
        return style.policy == POLICY_MARKING && unit_only_marks(&battle->units[unit])
                   ? marking_choose(battle, unit)
                   : tactical_choose(battle, unit, style.shuns_weaknesses);
    }
}
