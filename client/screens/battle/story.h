/* What a stage's people say in mid-fight. Nothing waits for it: a remark is shown until the next
 * key or click, and stays in the log. `screen` is the battle screen. */
#pragma once

#include "client/screens/battle/state.h"

/* Puts this round's remark in the log, once. */
void story_follow(struct screen *screen);

void story_add_speech(const struct screen *screen, struct board *board);

/* Ends the speech, unless it has yet to be shown. */
void story_skip(struct screen *screen);
