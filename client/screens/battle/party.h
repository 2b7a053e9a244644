/* What a player decides for the battle as a whole, at any time: auto-battle, pausing, handing
 * golems over, pointing and surrendering. `screen` is the battle screen. */
#pragma once

#include "client/screens/battle/fight.h"

/* Opens the menu that offers them all. */
void party_open_menu(struct screen *screen);

/* Closes that menu, which has nothing to offer once the battle is over. */
void party_close_menus(struct screen *screen);

/* Adds the keys for auto-battle and the pause. */
void party_add_keys(const struct fight *fight, struct view *view);

/* If the battle is paused, or the AI plays for the player, adds the row that ends that. */
bool party_add_way_back(const struct fight *fight, struct view *view);

/* Shows a tile to the player's allies. */
void party_point(struct screen *screen, struct tile tile);
