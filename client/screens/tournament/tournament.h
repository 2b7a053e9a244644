/* The screens of tournaments. */
#pragma once

#include "client/core/screen.h"

/* Shows the arena's tournaments. */
void tournament_list_open(struct app *app);

/* Shows one tournament, and follows it. */
void tournament_open(struct app *app, int64_t id);

/* Give it every notification: it tells the player how their tournament ended, wherever they are. */
void tournament_notified(struct app *app, const char *method, const struct json *params);

/* The rest is for this folder. */

/* A choice's action, which opens the form for a new tournament. */
void tournament_form_open(struct screen *screen, const struct choice *choice);

/* In entry.c: adds the terms of an open tournament, who has entered, and the ways in and out. */
void tournament_describe_entry(const struct app *app, const struct tournament_view *tournament,
                               struct view *view);

/* Draws as much of an elimination bracket as fits round the match with that index, or with -1 its
 * last rounds. The name `me` stands out. */
void tournament_add_bracket(const struct tournament_view *tournament, int focus, const char *me,
                            struct pane *pane);
