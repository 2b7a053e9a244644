/* Hands a decision to its policy. `random` is short enough to live here. */
#include "common/ai/ai.h"

#include "common/ai/policies.h"
#include "common/rules/battle/dice.h"
#include "common/rules/battle/options.h"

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

struct battle_command ai_choose(const struct battle *battle, int unit, struct ai_style style,
                                uint64_t *seed)
{
    if (style.policy == POLICY_RANDOM) {
        struct lottery lottery = {dice_seeded(seed), 0,
                                  battle_order(battle, unit, COMMAND_END_TURN)};
        battle_options(battle, unit, (struct command_visitor){enter_lottery, &lottery});
        return lottery.winner;
    }
    if (battle_is_placing(battle))
        return battle_order(battle, unit, COMMAND_END_TURN);
    return style.policy == POLICY_TACTICAL ? tactical_choose(battle, unit, style.shuns_weaknesses)
                                           : simple_choose(battle, unit);
}
