/* The Arena page: open rooms and live battles, and every way to play with or against others. */
#pragma once

#include "client/core/screen.h"

extern const struct screen_type lobby_page;

/* Ends the subscription to the lobby's news, unless a screen that shows them is still open. */
void lobby_unwatch(struct app *app);
