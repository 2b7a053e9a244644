/* The screen that plays a replay. */
#pragma once

#include "client/core/screen.h"

struct replay;

/* Takes over a replay, and starts playing it if things may move. */
struct screen *viewer_open(struct app *app, struct replay *replay);

/* Fetches a finished battle's replay from the server, and opens it: paused after `turn` commands,
 * unless that is 0. */
void viewer_fetch(struct app *app, int64_t battle, int64_t turn);
