/* A player's rating and the history of their battles. */
#pragma once

#include "client/core/screen.h"

void profile_open(struct app *app, const char *name);

/* These read a standing, as ladder.get and ladder.profile give it: "1620?", and "5 won, 2 lost". */
void profile_add_rating(struct line *line, const struct json *standing);
void profile_add_record(struct line *line, const struct json *standing);

/* Adds a pane about one entry of replay.list. */
void profile_explain_battle(const struct json *battle, struct view *view);
