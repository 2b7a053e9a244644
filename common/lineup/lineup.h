/*
 * From a room to a battle's setup. These are pure: they change neither Golemists nor content.
 *
 * A setup is one block, to be released with free(), that borrows only from the content. Players'
 * units carry their golem's id, and their stock is what their bags hold. An AI seat is a player of
 * the setup that owns nothing: its units' owner is BATTLE_AI. Failure gives NULL and a sentence.
 */
#pragma once

#include "common/base/problem.h"
#include "common/lineup/roster.h"
#include "common/rules/battle/state.h"

/* One fight of the campaign. A gauntlet is `stage->fight_count` battles in a row. */
struct outing {
    const struct stage *stage;
    int fight; /* from 0 */
    enum difficulty difficulty;
};

struct campaign_order {
    struct outing outing;
    struct roster roster; /* every seat on side 0 */
    enum battle_pace pace;
    bool no_luck;
    bool placement;   /* opens with a deployment, unless the stage has a fixed start */
    bool caps_levels; /* nobody fights far above the stage's level, even alone */
    /* For a gauntlet's later fights, the battle just won; otherwise NULL. Whoever was in it (by
     * name) fields the same golems, as worn as they were. The fallen get up with 1 HP. */
    const struct battle *previous;
};

/* The enemies scale to the golems fielded. Among several players, levels are synced. */
MUST_USE struct battle_setup *lineup_campaign(const struct content *content,
                                              const struct campaign_order *order,
                                              struct problem *problem);

struct versus_order {
    const struct named_map *map; /* a versus map */
    struct roster roster;        /* 1 to 4 seats on each side */
    enum battle_pace pace;
    bool no_luck;
    bool placement; /* opens with the choice of starting tiles */
    /* Each seat fields its team, at one level and with no items; its own golems only lend their
     * names, and are paid. Otherwise nobody fights above the level of the least advanced player. */
    bool is_ranked;
    uint8_t first_side;
};

MUST_USE struct battle_setup *lineup_versus(const struct content *content,
                                            const struct versus_order *order,
                                            struct problem *problem);
