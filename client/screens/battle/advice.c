/* Asking the rules. */
#include "client/screens/battle/advice.h"

#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"

static void collect_action(void *context, const struct battle_command *command)
{
    struct action_list *list = context;
    if (list->count < ACTIONS_MAX)
        list->items[list->count++] = *command;
}

void advice_actions(const struct advice *advice, int unit, struct action_list *list)
{
    list->count = 0;
    battle_actions(advice->battle, unit, (struct command_visitor){collect_action, list});
}

void advice_forecast(const struct advice *advice, const struct battle_command *action,
                     struct tile from, struct forecast *forecast)
{
    const struct ability *ability = battle_command_ability(advice->battle, action);
    struct belief belief;
    knowledge_believe(advice->knowledge, advice->battle, ability ? ability->element : NULL,
                      &belief);
    battle_forecast(&belief.battle, action, from, forecast);
}

void advice_foresee(const struct advice *advice, const struct battle_command *command,
                    struct tile from, struct foresight *foresight)
{
    const struct ability *ability =
        command->type == COMMAND_ACT ? battle_command_ability(advice->battle, command) : NULL;
    knowledge_believe(advice->knowledge, advice->battle, ability ? ability->element : NULL,
                      &foresight->before);
    battle_foresee(&foresight->before.battle, command, from, &foresight->after);
}

enum battle_refusal advice_check(const struct advice *advice, const struct battle_command *action)
{
    enum battle_refusal refusal = battle_check_action(advice->battle, action);
    struct battle_command walk = battle_order(advice->battle, action->unit, COMMAND_MOVE);
    struct tile_set reach = battle_reach(advice->battle, action->unit);
    for (struct tile tile; refusal == BATTLE_REFUSED_NO_PARTNER && tile_set_pop(&reach, &tile);) {
        struct battle there;
        battle_foresee(advice->battle, &walk, tile, &there);
        refusal = battle_check_action(&there, action);
    }
    return refusal;
}
