/* A player's rating and the history of their battles. */
#pragma once

#include "client/core/screen.h"

void profile_open(struct app *app, const char *name);

/* Whether the screen is the profile of someone other than the player. */
bool profile_is_of_another(const struct screen *screen);

/* These add "1620?", and "5 won, 2 lost". */
void profile_add_rating(struct line *line, const struct standing_view *standing);
void profile_add_record(struct line *line, const struct standing_view *standing);
