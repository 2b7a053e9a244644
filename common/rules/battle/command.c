/* Makes and reads commands. */
#include "common/rules/battle/command.h"

struct battle_command battle_order(const struct battle *battle, int unit, enum command_type type)
{
    return (struct battle_command){.type = type,
                                   .player = battle_controller(battle, unit),
                                   .unit = unit,
                                   .step = battle->units[unit].step};
}

const struct ability *battle_command_ability(const struct battle *battle,
                                             const struct battle_command *command)
{
    switch (command->action) {
    case ACTION_ATTACK:
        return battle->units[command->unit].sheet->attack;
    case ACTION_ABILITY:
        return command->ability;
    case ACTION_ITEM:
        return command->item ? &command->item->ability : NULL;
    case ACTION_TECH:
        return command->tech ? &command->tech->ability : NULL;
    default:
        return NULL;
    }
}
