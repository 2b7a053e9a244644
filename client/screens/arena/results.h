/* After a battle: victory or defeat, what was earned, and the way on. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

/* For struct routes. */
void results_open(struct app *app, int64_t battle, const struct json *result);

/* In rewards.c: adds the panes of one player's reward, with its bars `permille` of the way. */
void results_add_reward(struct view *view, const struct json *reward, int permille);

/* The player's own reward in a battle's result, or NULL. */
const struct json *results_own_reward(const struct app *app, const struct json *result);

/* How far a screen's bars have filled since it opened, in permille. It asks for the next frame. */
int results_fill(const struct screen *screen);

bool results_has_level_up(const struct json *reward);

/* In ending.c: shows the ending that a stage of the content has. */
void results_open_ending(struct app *app, const char *stage);
