/* Lists a unit's menu and its legal orders, by the same checks that judge a command. */
#include "common/rules/battle/options.h"

#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"
#include "common/rules/battle/techs.h"

static void offer(struct command_visitor visitor, struct battle_command command,
                  enum action_kind action)
{
    command.action = action;
    visitor.visit(visitor.context, &command);
}

bool battle_can_pass(const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    return battle->setup->tactics.baton_percent > 0 && self->turn.had_one_more &&
           self->turn.actions_left > 0 && !self->had_baton;
}

static void offer_passes(const struct battle *battle, struct battle_command command,
                         struct command_visitor visitor)
{
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *ally = &battle->units[id];
        command.target = ally->at;
        if (id != command.unit && ally->side == battle->units[command.unit].side &&
            unit_is_fighter(ally))
            offer(visitor, command, ACTION_PASS);
    }
}

void battle_actions(const struct battle *battle, int unit, struct command_visitor visitor)
{
    const struct battle_setup *setup = battle->setup;
    const struct battle_command blank = battle_order(battle, unit, COMMAND_ACT);
    offer(visitor, blank, ACTION_ATTACK);
    int count = 0;
    const struct ability *const *abilities = unit_abilities(&battle->units[unit], &count);
    for (int i = 0; i < count; i++) {
        struct battle_command command = blank;
        command.ability = abilities[i];
        offer(visitor, command, ACTION_ABILITY);
    }
    for (int i = 0; i < setup->definitions->tech_count; i++) {
        struct battle_command command = blank;
        command.tech = &setup->definitions->techs[i];
        if (unit_knows_part_of(&battle->units[unit], command.tech))
            offer(visitor, command, ACTION_TECH);
    }
    for (int i = 0; i < setup->stock_count; i++) {
        struct battle_command command = blank;
        command.item = setup->stock[i].item;
        if (battle_find_stock(battle, unit, command.item) == i)
            offer(visitor, command, ACTION_ITEM);
    }
    if (battle_can_pass(battle, unit))
        offer_passes(battle, blank, visitor);
    offer(visitor, blank, ACTION_LINK);
    offer(visitor, blank, ACTION_DEFEND);
    offer(visitor, blank, ACTION_FLEE);
}

static void visit_each_tile(struct command_visitor visitor, struct battle_command command,
                            struct tile_set tiles)
{
    while (tile_set_pop(&tiles, &command.target))
        visitor.visit(visitor.context, &command);
}

struct aimer {
    const struct battle *battle;
    struct command_visitor visitor;
};

static void aim_everywhere(void *context, const struct battle_command *command)
{
    const struct aimer *aimer = context;
    const struct battle *battle = aimer->battle;
    if (battle_check_action(battle, command) != BATTLE_ACCEPTED)
        return;
    const struct ability *ability = battle_command_ability(battle, command);
    if (ability) {
        struct tile from = battle->units[command->unit].at;
        visit_each_tile(aimer->visitor, *command,
                        battle_targets(battle, command->unit, from, ability));
    } else {
        aimer->visitor.visit(aimer->visitor.context, command);
    }
}

void battle_options(const struct battle *battle, int unit, struct command_visitor visitor)
{
    const struct battle_command end_turn = battle_order(battle, unit, COMMAND_END_TURN);
    if (battle_check(battle, &end_turn) != BATTLE_ACCEPTED)
        return;
    struct aimer aimer = {battle, visitor};
    battle_actions(battle, unit, (struct command_visitor){aim_everywhere, &aimer});
    visit_each_tile(visitor, battle_order(battle, unit, COMMAND_MOVE), battle_reach(battle, unit));
    const struct battle_command undo = battle_order(battle, unit, COMMAND_UNDO);
    if (battle_check(battle, &undo) == BATTLE_ACCEPTED)
        visitor.visit(visitor.context, &undo);
    visitor.visit(visitor.context, &end_turn);
}
