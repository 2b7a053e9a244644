/* Going through a turn: which golem, which step, and the orders that come of it. */
#pragma once

#include "client/screens/battle/state.h"

struct advice turn_advice(const struct battle_screen *state);

/* Fits the step to the battle after any change. A choice that is under way is kept for as long as
 * its golem's turn has not moved on. */
void turn_follow(struct screen *screen);

/* Whether the player may give that unit, or BATTLE_NO_UNIT, an order now. */
bool turn_can_order(const struct battle_screen *state, int unit);

/* Starts choosing for one of the player's open golems. */
void turn_select(struct screen *screen, int unit);

/* The player's next open golem after the present one, or BATTLE_NO_UNIT. */
uint8_t turn_next_unit(const struct battle_screen *state);

/* These go to a step, with the cursor on the likeliest choice. */
void turn_open_list(struct screen *screen, enum command_row command);
void turn_start_move(struct screen *screen);
void turn_start_aim(struct screen *screen, const struct battle_command *action);
void turn_start_look(struct screen *screen);

/* Goes back a step. False if there is none to go back to. */
bool turn_back(struct screen *screen);

/* Walks or strikes there in STEP_MOVE and STEP_AIM, or says why not. */
void turn_confirm_tile(struct screen *screen, struct tile tile);

/* While placing: leaves all of the player's golems where they are. */
void turn_accept_places(struct screen *screen);

/* Sends an order, unless the last has yet to be answered. */
void turn_send(struct screen *screen, const struct battle_command *order);

/* Ends the golem's turn. The first try only warns if it was likely meant for the turn before. */
void turn_end(struct screen *screen);

/* Whether a message's `battle` is this one. */
bool battle_screen_is_about(const struct battle_screen *state, const struct json *message);

/* Params that name the battle. */
MUST_USE struct json *battle_screen_params(const struct battle_screen *state);
