/* Keeps the same few accounts from farming rewards off each other, or off the AI. */
#pragma once

#include "server/arena/battles/live.h"

enum {
    FARMING_PAID_MEETINGS = 3, /* versus battles against one opponent that pay, in any window */
    FARMING_WINDOW_SECONDS = 24 * 60 * 60,
};

/* Sets each fighter's `has_fresh_foes`. In a versus battle it may turn false once their recent
 * battles have been read, and the AI, which can finish a battle sooner, waits for that. */
void farming_check(struct live_battle *live);
