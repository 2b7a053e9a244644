/* The Arena page: open rooms and live battles, and every way to play with or against others. */
#pragma once

#include "client/core/screen.h"

extern const struct screen_type lobby_page;

/* Ends the subscription to the lobby's news, unless a screen that shows them is still open. */
void lobby_unwatch(struct app *app);

/* Adds how far along a tournament is: "3/8 entered", "won by ada". */
void lobby_add_tournament_state(const struct tournament_summary *summary, struct line *line);
