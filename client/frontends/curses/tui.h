/* The full-screen front end. */
#pragma once

#include "client/core/app.h"
#include "common/base/problem.h"

struct tui;

/* Takes over the terminal. NULL when there is none to draw on. */
MUST_USE struct tui *tui_open(struct problem *problem);

/* Becomes the app's front end. When the app quits it restores the terminal and frees itself. */
void tui_attach(struct tui *tui, struct app *app);
