/* The policies that choose orders for enemies, auto-battle, absent players and bots. They read only
 * the battle, so they never see the dice. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/rules/battle/command.h"

enum blindness {
    BLIND_TO_NOTHING,
    BLIND_TO_INTENTS,
    BLIND_TO_REACTIONS,
    BLIND_TO_PUSHES,
};
extern const char *const blindness_words[];

struct ai_style {
    enum battle_policy policy;
    /* `tactical` never strikes a weakness if this is set: it shows what weaknesses are worth. */
    bool shuns_weaknesses;
    enum blindness blind_to;   /* likewise for `master`, and a rule */
    const struct medal *medal; /* that `master` plays for, or NULL */
    bool sets_an_example;      /* `master` wastes no barrel, and stands clear of its blast */
};

/*
 * The next order for an open unit of a running battle. It is always legal, comes from the unit's
 * controller, and takes bounded work to find; a turn closes after a bounded number of them.
 * `master` thinks for several milliseconds, and may answer for an ally instead: see master.h.
 * Only `random` uses `*seed`, and advances it. Any value will do, but keep it apart from the dice.
 */
struct battle_command ai_choose(const struct battle *battle, int unit, struct ai_style style,
                                uint64_t *seed);
