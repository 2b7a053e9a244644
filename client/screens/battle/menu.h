/* What a player decides for the battle as a whole, at any time: auto-battle, pausing, handing
 * golems over, pointing and surrendering. `screen` is the battle screen. */
#pragma once

#include "client/screens/battle/state.h"

/* Opens the menu that offers them all. */
void battle_menu_open(struct screen *screen);

/* Closes that menu, which has nothing to offer once the battle is over. */
void battle_menu_close(struct screen *screen);

/* Adds the keys for auto-battle and the pause. */
void battle_menu_add_keys(const struct battle_screen *state, struct view *view);

/* If the battle is paused, or the AI plays for the player, adds the row that ends that. */
bool battle_menu_add_way_back(const struct battle_screen *state, bool is_by_touch,
                              struct view *view);

/* Shows a tile to the player's allies. */
void battle_menu_point(struct screen *screen, struct tile tile);

/* A choice's action that shows the link for watching the battle. */
void battle_menu_share(struct screen *from, const struct choice *choice);
