/* Commands, to and from JSON: as requests, and as the journal keeps them. */
#pragma once

#include "common/json/pen.h"
#include "common/rules/battle/command.h"

/* The method of an order (a move, an action, an undo or the end of a turn): "battle.move". */
const char *order_method(const struct battle_command *order);

/* The parameters of that method. */
MUST_USE struct json *order_encode(const struct battle_command *order, int64_t battle_id);

/*
 * The order that such parameters give. It cannot fail: whatever is missing, unknown or out of range
 * becomes a value that the rules refuse, so that refusals keep their order.
 */
struct battle_command order_decode(const struct json *params, const struct battle_setup *setup,
                                   enum command_type type, uint8_t player);

/* A command of any type that the rules accepted, with its sender: a `battle_command`. */
void command_write(struct json_pen *pen, const char *key, const struct battle_setup *setup,
                   const struct battle_command *command);

MUST_USE bool command_decode(const struct json *json, const struct battle_setup *setup,
                             struct battle_command *command, struct problem *problem);
