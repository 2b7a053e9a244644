/* What an open unit may do. */
#pragma once

#include "common/rules/battle/command.h"
#include "common/rules/battle/refusal.h"

/* The command lasts only for the call. */
struct command_visitor {
    void (*visit)(void *context, const struct battle_command *command);
    void *context;
};

/* Visits every legal order for the unit, ready to play: actions, moves, undo, and last the end of
 * its turn. None unless it is open and the battle is running. */
void battle_options(const struct battle *battle, int unit, struct command_visitor visitor);

/* Visits a COMMAND_ACT with no target for each entry of the unit's menu, usable now or not: Attack,
 * its abilities, the techs that it knows a part of, its items in stock, Link, Defend and Flee.
 * While it has a One More there is also a Pass for each ally, which is its target. */
void battle_actions(const struct battle *battle, int unit, struct command_visitor visitor);

/* Why the unit of a COMMAND_ACT cannot take that action, whatever the target. Owner, step and turn
 * are not considered, but an open unit must have an action left. */
MUST_USE enum battle_refusal battle_check_action(const struct battle *battle,
                                                 const struct battle_command *command);

/* Whether the unit has a One More that it may pass on. */
bool battle_can_pass(const struct battle *battle, int unit);

/* Finds the linked allies with whom the unit, standing on `from`, would perform a tech: one fewer
 * than its parts. False if there are none. */
MUST_USE bool battle_tech_partners(const struct battle *battle, int unit, struct tile from,
                                   const struct tech *tech, uint8_t partners[TECH_MAX_PARTS - 1]);
