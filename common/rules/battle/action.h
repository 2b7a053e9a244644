/* A unit's action, and what follows from it. Private to the battle rules. */
#pragma once

#include "common/rules/battle/cast.h"

/* Resolves a COMMAND_ACT that was checked: its effects, falls, One More and counters. */
void action_resolve(struct resolver *resolver, const struct battle_command *command);

/* The first step of that, for an action with an ability: its effects. */
void action_perform(struct resolver *resolver, const struct battle_command *command,
                    struct cast *cast);

/* Brings the unit's marked attack down. */
void action_land_mark(struct resolver *resolver, uint8_t unit);

/* Lets knacks answer, those at 0 HP fall or rise by their ring, and bosses enter their phases. */
void action_settle(struct resolver *resolver);

/* The part of that which a forecast shows: knacks answer, and only those with a last act fall. */
void action_set_off_last_acts(struct resolver *resolver);
