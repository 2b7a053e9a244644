/*
 * A knack is a rule that one unit brings to a battle. Skills, weapons, perks and relics all come
 * down to knacks, which are data. One may do any of three things:
 *
 *   - answer a moment: "when it shoves a foe into something, it gets One More";
 *   - change damage while its condition holds: "30% more to a foe that burns";
 *   - change the unit's sheet for the whole battle, by `traits` and stats.
 *
 * Knacks set each other off, but each answers at most once until the board is still again, so no
 * chain of them is endless.
 */
#pragma once

#include "common/rules/battle/definitions.h"

/* X(NAME, "word"). Where a moment has another unit in it, the comment says who "the other" is. */
/* clang-format off */
#define KNACK_MOMENTS(X) \
    X(NONE, "never") \
    X(START, "start")           /* the first round begins */ \
    X(TURN_START, "turn_start") \
    X(TURN_END, "turn_end") \
    X(HIT, "hit")               /* the foe that it has hurt by the damage formula */ \
    X(CRITICAL, "critical")     /* likewise */ \
    X(WEAKNESS, "weakness")     /* likewise */ \
    X(HURT, "hurt")             /* the foe that has hit it */ \
    X(DODGE, "dodge")           /* the foe that has missed it */ \
    X(KNOCKOUT, "knockout")     /* the foe whose last HP it has taken */ \
    X(FALL, "fall")             /* it has lost its own last HP */ \
    X(ALLY_HIT, "ally_hit")     /* the foe that an ally has hit */ \
    X(ALLY_HURT, "ally_hurt")   /* the ally that a foe has hit */ \
    X(ALLY_FALL, "ally_fall")   /* the ally that has lost its last HP */ \
    X(SHOVE, "shove")           /* the foe that it has pushed or pulled, or tried to */ \
    X(CRASH, "crash")           /* the foe that it has bruised in a collision */ \
    X(HEAL, "heal")             /* the ally that it has healed by the formula; maybe itself */ \
    X(AFFLICT, "afflict")       /* the foe to which it has given a status */ \
    X(REACTION, "reaction")     /* it has made the ground react */ \
    X(SPEND, "spend")           /* it has used something that costs MP */ \
    X(ITEM, "item") \
    X(GUARD, "guard") \
    X(LINK, "link") \
    X(ONE_MORE, "one_more") \
    X(PASS, "pass")             /* the ally to which it has passed the baton */ \
    X(BATON, "baton")           /* the ally from which it has taken the baton */

enum knack_moment {
#define X(name, word) MOMENT_##name,
    KNACK_MOMENTS(X)
#undef X
    MOMENT_COUNT
};
/* clang-format on */
extern const char *const knack_moment_words[];

/* How often a knack can answer. */
enum knack_limit {
    ONCE_AN_ACTION,
    ONCE_A_ROUND,
    ONCE_A_BATTLE,
    KNACK_LIMIT_COUNT
};
extern const char *const knack_limit_words[];

/* All that is set must hold. What asks about an ability or another unit fails without one. */
struct knack_condition {
    const struct element *element; /* of the ability */
    bool basic_attack;
    const struct status *own_status;
    const struct terrain *own_terrain;
    int own_hp_under; /* percent of full HP, at or under */
    int own_hp_over;  /* likewise, at or over */
    bool alone;       /* no fighter of its side is next to it */
    bool beside_ally;
    const struct status *other_status;
    const struct terrain *other_terrain;
    int other_hp_under;
    int other_hp_over;
    bool other_aims;    /* it has a mark that is waiting to land */
    bool other_flanked; /* by the knack's bearer */
    int min_distance;   /* steps to the other */
    int max_distance;
    int until_round;
    /* These two are only for MOMENT_TURN_END: a forecast does not know the way that it will take.
     */
    int walked; /* at least so much movement spent in the turn */
    bool stood_still;
};

struct knack {
    /* Its id, name and description, and what it does when it answers, which may be nothing. With
     * AIM_SELF that is done once, on the bearer's tile. Otherwise it is done to each other unit of
     * the moment that is in range. It is free, and needs no line of sight. */
    struct ability ability;
    enum knack_moment when;
    enum knack_limit once;
    struct knack_condition condition;
    bool one_more; /* in the bearer's own turn, and still at most one in it */
    int move;      /* more movement in the turn that is open */

    int damage_percent;       /* added to the damage that it deals, while the condition holds */
    int damage_taken_percent; /* likewise; a shield is negative */

    struct traits traits;
    struct stats stat_percent;
    struct stats stat_change; /* added after that */
};

/* Gives a sheet the knack, with its traits and stats, unless it has it or is full. The sheet's list
 * moves into `room`, which must last as long as the sheet. */
void sheet_add_knack(struct unit_sheet *sheet, const struct knack *room[UNIT_MAX_KNACKS],
                     const struct knack *knack);

/* The knack's index in the sheet, or -1. */
int sheet_find_knack(const struct unit_sheet *sheet, const struct knack *knack);

/* Adds one set of traits to another, within their limits. */
void traits_add(struct traits *sum, const struct traits *more);
