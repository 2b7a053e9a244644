/* What stands for a unit, on the field and in the roster alike. */
#pragma once

#include "client/frontends/curses/battle/picture.h"

/* The colours of a unit's token. Without colour, enemies are in reverse. */
struct ink token_ink(const struct battle_picture *picture, const struct canvas *canvas, int unit);

/* Draws a unit's HP, with the part that the highlighted action would take or give. */
void token_draw_health(const struct battle_picture *picture, struct canvas *canvas,
                       struct rect area, int unit);

/* Short words for all that is true of a unit only for now: "psn def". */
struct label token_notes(const struct battle_unit *unit);
