/* An arena of the editor's own, in which a modder plays what is not saved yet. It is a real
 * `golemistd` on the loopback, with a copy of the mod and its data in a temporary folder. */
#pragma once

#include <sys/types.h>

#include "common/base/problem.h"
#include "common/json/json.h"

#define PLAYTEST_PLAYER "Modder"

struct playtest {
    int port;      /* that each arena listens on; 0 for any that is free */
    pid_t process; /* 0 while none is running */
    char *folder;
};

struct playtest_plan {
    const struct json *files;  /* as content_read_mod gives them */
    const struct json *export; /* of the Golemist who plays */
    const char *stage;
    const char *difficulty;
};

/* Stops the last arena, starts one and begins the battle. Returns the link that takes a browser
 * into it, which works once and which the caller frees; or NULL. */
MUST_USE char *playtest_start(struct playtest *playtest, const struct playtest_plan *plan,
                              struct problem *problem);

/* Ends the arena, if there is one, and removes its folder. */
void playtest_stop(struct playtest *playtest);
