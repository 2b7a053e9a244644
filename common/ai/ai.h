/* The policies that choose orders for enemies, auto-battle, absent players and bots. They read only
 * the battle, so they never see the dice, and they keep nothing from one decision to the next. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/rules/battle/command.h"

struct ai_style {
    enum battle_policy policy;
    /* `tactical` never strikes a weakness if this is set: it shows what weaknesses are worth. */
    bool shuns_weaknesses;
};

/*
 * The next order for an open unit of a running battle. It is always legal, comes from the unit's
 * controller, and takes bounded work to find; a turn closes after a bounded number of them.
 * Only `random` uses `*seed`, and advances it. Any value will do, but keep it apart from the dice.
 */
struct battle_command ai_choose(const struct battle *battle, int unit, struct ai_style style,
                                uint64_t *seed);
