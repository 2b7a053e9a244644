/* The battle screen, for a player or a spectator. Its state is a `struct battle_screen`. */
#pragma once

#include "client/screens/battle/rows.h"
#include "client/screens/chat/chat.h"

extern const struct screen_type battle_screen;

/* Opens it on the params of battle.started, or brings it up to date if it is open. */
void battle_screen_open(struct app *app, const struct json *snapshot);

/* Asks to watch someone else's battle, and opens it if that is granted. */
void battle_screen_spectate(struct app *app, int64_t battle);

/* Takes a battle.followed: goes to watch that battle, unless the player has one of their own. */
void battle_screen_follow(struct app *app, const struct json *params);

/* Goes on from a battle that is over, or stops watching. */
void battle_screen_leave(struct screen *screen);
