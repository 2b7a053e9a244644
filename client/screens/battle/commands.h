/* How a unit's actions are sorted into the rows of its menu, why one cannot be chosen, and which is
 * likeliest to be. */
#pragma once

#include "client/screens/battle/state.h"

/* The row under which an action is found. */
enum command_row commands_row_of(enum action_kind action);

/* Whether the row opens a list of actions. */
bool commands_is_list(enum command_row row);

/* The unit's actions under one row. */
void commands_entries(const struct advice *advice, int unit, enum command_row row,
                      struct action_list *entries);

/* Whether the unit's menu has that row, and how many rows come before it. */
bool commands_has(const struct advice *advice, int unit, enum command_row row);
size_t commands_index(const struct advice *advice, int unit, enum command_row row);

/* Why a row, or one action, cannot be chosen; or empty text. */
struct label commands_obstacle(const struct advice *advice, int unit, enum command_row row);
struct label commands_entry_obstacle(const struct advice *advice,
                                     const struct battle_command *action);

/* Where the cursor starts: in the menu, and in the list under one row. */
enum command_row commands_likeliest(const struct advice *advice, int unit);
size_t commands_likeliest_entry(const struct advice *advice, int unit, enum command_row row);

/* Whether its likeliest attack or ability sets off a barrel, which then hurts only foes. */
bool commands_can_blast(const struct advice *advice, int unit);
