/* The few most promising ways to use one action, found by rough guesses. Playing every way with
 * the real rules would take far too long, so `tactical` plays only these. */
#pragma once

#include "common/ai/ground.h"
#include "common/rules/battle/command.h"

enum {
    SHORTLIST_MAX = 4
};

struct aim {
    struct tile from;
    struct tile target;
    int points;
};

struct shortlist {
    int capacity; /* set by the caller, from 1 to SHORTLIST_MAX */
    int count;
    struct aim aims[SHORTLIST_MAX]; /* best first; each is a legal target from a stand */
};

/* `ground` must have looked onward. */
void shortlist_aims(const struct ground *ground, const struct battle_command *action,
                    bool shuns_weaknesses, struct shortlist *shortlist);
