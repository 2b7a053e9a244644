/* After a battle: victory or defeat, what was earned, and the way on. */
#pragma once

#include "client/core/screen.h"

void results_open(struct app *app, const struct battle_end *end);

/* The rest is in rewards.c, for any screen after a battle. */

/* Has the screen keep the battle's outcome, and sounds a level gained. NULL if it is unreadable. */
const struct outcome_view *results_keep_outcome(struct screen *screen,
                                                const struct battle_end *end);

/* The player's own part of that outcome. It is all zeroes if there is none. */
const struct payout_view *results_own_payout(const struct screen *screen);

/* Adds its panes, with bars that fill as the screen opens. */
void results_add_payout(const struct screen *screen, struct view *view);
