/* Keeps the same few accounts from farming rewards off each other, or off the AI. */
#pragma once

#include "server/arena/battles/live.h"

enum {
    FARMING_PAID_MEETINGS = 3, /* versus battles against one opponent that pay, in any window */
    FARMING_WINDOW_SECONDS = 24 * 60 * 60,
};

/* Sets each fighter's `has_fresh_foes`: at once, or in a versus battle as soon as their
 * recent battles have been read. */
void farming_check(struct live_battle *live);
