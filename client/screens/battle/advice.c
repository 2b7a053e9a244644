/* Asking the rules. */
#include "client/screens/battle/advice.h"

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
