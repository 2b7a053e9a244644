/* What a unit may do, and what would come of it as far as the player knows. The client has the
 * server's rules, so no answer waits for the network. */
#pragma once

#include "client/screens/viewpoint/knowledge.h"
#include "common/rules/battle/forecast.h"
#include "common/rules/battle/refusal.h"

struct advice {
    const struct battle *battle;
    const struct knowledge *knowledge;
};

enum {
    /* Attack, Link, Defend and Flee, the abilities and items, as many techs again, and passes. */
    ACTIONS_MAX = 4 + 2 * UNIT_MAX_ABILITIES + BATTLE_MAX_STOCK + BATTLE_MAX_UNITS
};

/* The entries of a unit's menu, usable now or not, as commands without a target. */
struct action_list {
    int count;
    struct battle_command items[ACTIONS_MAX];
};

void advice_actions(const struct advice *advice, int unit, struct action_list *list);

/* The odds of an action taken on `from`. */
void advice_forecast(const struct advice *advice, const struct battle_command *action,
                     struct tile from, struct forecast *forecast);

/* The battle as it would be after a walk to `from` and that command; see `battle_foresee`. */
struct foresight {
    struct belief before;
    struct battle after;
};
void advice_foresee(const struct advice *advice, const struct battle_command *command,
                    struct tile from, struct foresight *foresight);

/* As `battle_check_action`, but a tech may have its partners after a walk. */
MUST_USE enum battle_refusal advice_check(const struct advice *advice,
                                          const struct battle_command *action);
