/* The player's own place in a tournament, and how their match of several battles stands. */
#pragma once

#include "client/core/screen.h"

/* The player's own entry, or NULL. */
const struct contender_view *series_find_me(const struct app *app,
                                            const struct tournament_view *tournament);

/* The name under which the player's matches are listed. */
const char *series_my_team(const struct app *app, const struct tournament_view *tournament);

/* Asks for what series_add_score needs. Does nothing for tournament 0. */
void series_fetch(struct screen *screen, int64_t tournament);

/* Adds "Best of 3: ada 1–0 bo", of the match that had this battle, or with 0 of the player's
 * unfinished one. Adds nothing where a match is one battle. */
void series_add_score(const struct screen *screen, int64_t tournament, int64_t battle,
                      struct view *view);
