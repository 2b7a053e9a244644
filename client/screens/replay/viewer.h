/* The screen that plays a replay. Its state is a `struct viewer`. */
#pragma once

#include "client/core/screen.h"
#include "client/screens/replay/player.h"
#include "common/replay/verify.h"

struct viewer {
    struct replay_player player;
    enum replay_verdict verdict;
    struct problem report;
};

extern const struct screen_type viewer_screen;

/* Takes over a replay, and starts playing it if things may move. */
void viewer_open(struct app *app, struct replay *replay);

/* Fetches a finished battle's replay from the server, and opens it. */
void viewer_fetch(struct app *app, int64_t battle);

/* The heading, the controls and the keys. */
void viewer_describe_controls(const struct viewer *viewer, struct view *view);

/* Adds the pane that says how far it has got, and whether its dice were fair. */
void viewer_describe_progress(const struct viewer *viewer, int bar_columns, struct view *view);
