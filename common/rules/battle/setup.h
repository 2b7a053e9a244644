/* All that is fixed when a battle starts. Its first event carries this. */
#pragma once

#include "common/rules/battle/map.h"
#include "common/rules/battle/objective.h"

enum battle_pace {
    PACE_ROUNDS,
    PACE_SIDES,
    PACE_GAUGE,
    PACE_ACTIVE,
    PACE_COUNT
};
extern const char *const battle_pace_words[];

/* How the AI plays a unit. common/ai describes each. */
enum battle_policy {
    POLICY_SIMPLE,
    POLICY_TACTICAL,
    POLICY_RANDOM,
    POLICY_GREEDY,
    POLICY_MASTER,
    POLICY_MARKING,
    POLICY_COUNT
};
extern const char *const battle_policy_words[];

struct setup_player {
    const char *name;
    uint8_t side;
};

struct carried_status {
    const struct status *status;
    int turns;
};

/* What a unit is to the objective. */
enum unit_part {
    PART_FIGHTER,
    PART_WARD,   /* of side 0, which loses if it falls */
    PART_LEADER, /* of side 1 */
    UNIT_PART_COUNT
};
extern const char *const unit_part_words[];

/* What playing together is worth. Each is off at zero. */
struct tactics {
    int flank_percent;  /* more damage to a foe that has one of the user's allies behind it */
    int baton_percent;  /* more damage by an ally who was passed a One More */
    int repeat_percent; /* less damage by the same ability twice running in one turn */
    int head_start;     /* with luck, a gauge starts up to this much fuller */
    const struct status *stagger_status;
};

/* A unit's id is its index in the setup. */
struct setup_unit {
    struct unit_sheet sheet;
    int64_t golem; /* its id in its owner's Workshop, or 0; only carried */
    uint8_t side;
    uint8_t owner; /* an index into the players, or BATTLE_AI */
    enum battle_policy policy;
    enum unit_part part;
    struct tile at;
    int arrives; /* the round in which it joins, announced in the one before; 0: it is there */
    /* What a gauntlet carries over; all zero is a fresh unit. With no HP left it starts fallen. */
    int hp_missing;
    int mp_missing;
    bool revive_spent;
    int status_count;
    struct carried_status statuses[UNIT_MAX_STATUSES];
};

/* A stack of items, for the units of that side and owner, whoever commands them. */
struct setup_stock {
    const struct item *item;
    uint8_t side;
    uint8_t owner; /* a player, or BATTLE_AI */
    uint8_t count;
};

struct battle_setup {
    const struct battle_definitions *definitions;
    const char *title; /* of the stage or map; it and the ids are only carried, and may be NULL */
    const char *stage, *area;
    struct battle_map map;
    enum battle_pace pace;
    int round_limit;    /* 1 to BATTLE_MAX_ROUNDS */
    uint8_t first_side; /* goes first in the `sides` pace, and is favoured in ties */
    bool no_luck;
    bool no_fleeing; /* a boss or a player on the other side forbids it anyway */
    bool can_pause;
    /* Opens with a placement phase, round 0, in which each fighter of a side with `starts` is open
     * and may move once, to any of them that is free, or end its turn to stay. */
    bool placement;
    struct tile_set starts[BATTLE_SIDES];
    struct tactics tactics;
    struct objective objective;
    int medal_count;
    struct medal medals[BATTLE_MAX_MEDALS];
    int player_count;
    struct setup_player players[BATTLE_MAX_PLAYERS];
    int unit_count;
    const struct setup_unit *units;
    int stock_count;
    const struct setup_stock *stock;
};

/* NULL if a battle can start from this; otherwise a sentence that says why not. */
MUST_USE const char *battle_setup_problem(const struct battle_setup *setup);

/* The part of that which concerns the objective. It reads only that, the map and the units. */
MUST_USE const char *objective_problem(const struct battle_setup *setup);

/* Copies a sound setup into one block, to be released with free(), so that it can be built on the
 * stack. The copy has its own units, stock, lists and text (titles, players' names and the
 * sheets' strings). It shares the definitions and the boss phases. NULL if memory runs out. */
MUST_USE struct battle_setup *battle_setup_clone(const struct battle_setup *setup);
