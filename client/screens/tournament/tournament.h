/* The screens of tournaments. They read a tournament as the protocol gives it. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"
#include "common/json/json.h"

/* Shows the arena's tournaments. */
void tournament_list_open(struct app *app);

/* Shows one tournament, and follows it. */
void tournament_open(struct app *app, int64_t id);

/* Give it every notification: it tells the player how their tournament ended, wherever they are. */
void tournament_notified(struct app *app, const char *method, const struct json *params);

/* The rest is for this folder. */

/* A choice's action, which opens the form for a new tournament. */
void tournament_form_open(struct screen *screen, const struct choice *choice);

bool tournament_has_state(const struct json *tournament, const char *state);
bool tournament_is_round_robin(const struct json *tournament);

/* The player's own entry among the tournament's players, or NULL. */
const struct json *tournament_find_me(const struct app *app, const struct json *tournament);

/* Adds how far along it is: "3/8 entered", "won by ada". */
void tournament_add_state(const struct json *tournament, struct line *line);

/* Adds the pane of a round robin's standings. */
void tournament_add_standings(const struct app *app, const struct json *tournament,
                              struct view *view);

/* Draws as much of an elimination bracket as fits round the match with that index, or with -1 its
 * last rounds. The name `me` stands out. */
void tournament_add_bracket(const struct json *tournament, int focus, const char *me,
                            struct pane *pane);
