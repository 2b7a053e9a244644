/* What a unit may do, and what would come of it. The answers are worked out here, with no lag,
 * unless the server plays by other rules: then they come from its battle.options. */
#pragma once

#include "client/screens/scene/lore.h"
#include "common/rules/battle/forecast.h"
#include "common/rules/battle/refusal.h"

struct json;

struct advice {
    const struct battle *battle;
    const struct lore *lore;
    bool foreign;               /* the server's rules are not this program's */
    const struct json *options; /* if so, its list for the unit at hand; NULL until that arrives */
};

enum {
    /* Attack, Link, Defend and Flee, the abilities and items, and as many techs again. */
    ACTIONS_MAX = 4 + 2 * UNIT_MAX_ABILITIES + BATTLE_MAX_STOCK
};

/* The entries of a unit's menu, usable now or not, as commands without a target. */
struct action_list {
    int count;
    struct battle_command items[ACTIONS_MAX];
};

void advice_actions(const struct advice *advice, int unit, struct action_list *list);

/* The tiles that the unit may move to. */
struct tile_set advice_reach(const struct advice *advice, int unit);

/* Why an action, whatever its target, or an undo would be refused. */
MUST_USE enum battle_refusal advice_check(const struct advice *advice,
                                          const struct battle_command *command);

/* The tiles that an action may be aimed at from where its unit stands. */
struct tile_set advice_targets(const struct advice *advice, const struct battle_command *action);

/* The odds of an action taken on `from`, as far as the player knows the enemy. */
void advice_forecast(const struct advice *advice, const struct battle_command *action,
                     struct tile from, struct forecast *forecast);
