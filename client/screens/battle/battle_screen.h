/* The battle screen, for a player or a spectator. Its state is a `struct battle_screen`. */
#pragma once

#include "client/screens/battle/rows.h"
#include "client/screens/chat/chat.h"

extern const struct screen_type battle_screen;

/* Opens it on the params of battle.started, or brings it up to date if it is open. */
void battle_screen_open(struct app *app, const struct json *snapshot);

/* Asks to watch someone else's battle, and opens it if that is granted. */
void battle_screen_spectate(struct app *app, int64_t battle);

/* Goes on from a battle that is over, or stops watching. */
void battle_screen_leave(struct screen *screen);

/* The channel that `t` speaks on. */
enum chat_channel battle_screen_channel(const struct battle_screen *state);
