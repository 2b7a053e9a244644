/* A headless player. It logs in, finds battles, fights them with one of the AI's policies, and
 * prints a line for each. A dropped line or a restarted server only delays it. */
#pragma once

#include <stdint.h>

#include "client/link/link.h"
#include "common/base/problem.h"
#include "common/rules/battle/setup.h"

enum bot_errand {
    BOT_OWN_ROOM,   /* the next stages of the campaign, in a room of its own */
    BOT_CAMPAIGN,   /* the same to the ending, spending its JP and gold between battles */
    BOT_DUNGEON,    /* expeditions until the last boss is beaten, spending likewise */
    BOT_ROOM,       /* whatever is played in the room `place` */
    BOT_RANKED,     /* matches from the ranked queue */
    BOT_TOURNAMENT, /* the tournament `place`, until that is over */
};

struct bot_settings {
    struct link_target target;
    const char *name;     /* NULL: a new account with a made-up name */
    const char *password; /* these three may be NULL */
    const char *join_password;
    const char *invite;
    enum battle_policy policy;
    int64_t seed; /* of its `random` policy; 0 for an unforeseeable one */
    enum bot_errand errand;
    int64_t place;
    int64_t battles; /* how many to play; with a boss to beat, how many it may take */
};

/* Plays until the errand is done, or cannot be. */
MUST_USE bool bot_run(const struct bot_settings *settings, struct problem *problem);
