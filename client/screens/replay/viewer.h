/* The screen that plays a replay. */
#pragma once

#include "client/core/screen.h"

struct replay;

/* Takes over a replay, and starts playing it if things may move. */
void viewer_open(struct app *app, struct replay *replay);

/* Fetches a finished battle's replay from the server, and opens it. */
void viewer_fetch(struct app *app, int64_t battle);
