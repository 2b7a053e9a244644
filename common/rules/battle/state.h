/* A battle at one moment: a flat value that look-ahead copies by assignment. Read it freely; only
 * `battle_apply` changes it. It borrows its setup and definitions. */
#pragma once

#include "common/rules/battle/setup.h"

enum unit_condition {
    UNIT_STANDING,
    UNIT_FALLEN,
    UNIT_FLED,
    UNIT_COMING, /* a reinforcement, which has no HP until it arrives */
    UNIT_CONDITION_COUNT
};
extern const char *const unit_condition_words[];

/* The AI commands the units of a player who is anything but present. */
enum player_presence {
    PRESENCE_PRESENT,
    PRESENCE_AUTO,   /* chose auto-battle */
    PRESENCE_ABSENT, /* timed out, or left */
    PRESENCE_SURRENDERED,
    PRESENCE_COUNT
};
extern const char *const player_presence_words[];

enum battle_ending {
    ENDING_NONE, /* it goes on */
    ENDING_KNOCKOUT,
    ENDING_FLED, /* the losers have nobody left, and some of them ran */
    ENDING_SURRENDER,
    ENDING_FORFEIT,
    ENDING_ROUND_LIMIT,
    ENDING_OBJECTIVE, /* it was met, or it failed */
    ENDING_COUNT
};
extern const char *const battle_ending_words[];

/* All zero unless the unit is open. */
struct unit_turn {
    const struct ability *used; /* in its last action, if that was an attack or an ability */
    bool open;
    bool had_one_more;
    bool has_baton; /* for its next action */
    bool is_extra;  /* the baton opened it, so it does not count as a turn */
    bool unplayed;  /* skipped or timed out, and about to close: never set between commands */
    uint8_t move_left;
    uint8_t walked; /* the movement spent, less what was undone */
    uint8_t actions_left;
    uint8_t undos_used;
    uint8_t undo_refund; /* the movement that an undo gives back; 0: there is nothing to undo */
    struct tile undo_to;
};

/* A delayed attack that is waiting to land. */
struct unit_mark {
    const struct ability *ability; /* NULL: none */
    uint32_t awaited;              /* a bit for each foe that has not had a turn since */
    struct tile from;
    struct tile target;
};

struct battle_unit {
    const struct unit_sheet *sheet;
    /* Parallel arrays, oldest first: an array of structs would be half padding. */
    const struct status *statuses[UNIT_MAX_STATUSES];
    uint8_t status_turns[UNIT_MAX_STATUSES];
    uint8_t status_sources[UNIT_MAX_STATUSES]; /* a unit, or BATTLE_NO_UNIT */
    bool status_fresh[UNIT_MAX_STATUSES];      /* gained in this turn, which does not count */
    uint8_t status_count;
    uint8_t condition; /* enum unit_condition */
    uint32_t step;
    uint32_t knacks_spent; /* a bit for each of its sheet's that has had its one use */
    struct unit_mark mark;
    struct stats stats; /* derived: the sheet's, changed by statuses */
    int16_t hp;
    int16_t mp;
    int16_t gauge;
    struct tile at; /* the fallen lie where they fell, and block nothing */
    struct unit_turn turn;
    uint8_t side;
    uint8_t owner;     /* who brought it: a player, or BATTLE_AI */
    uint8_t commander; /* whom it is handed to; see `battle_controller` */
    uint8_t policy;    /* enum battle_policy */
    uint8_t phase;     /* how many of its boss phases have begun */
    uint8_t timeouts;  /* in a row */
    uint8_t part;      /* derived: enum unit_part */
    uint8_t jolts;     /* since it last staggered */
    uint8_t staggers;
    bool had_baton; /* it has passed or taken one in this round */
    bool defending;
    bool linked;
    bool revive_spent;
};

struct battle {
    const struct battle_setup *setup;
    struct battle_map map;
    struct tile_set occupied[BATTLE_SIDES]; /* derived: where each side stands */
    struct tile_set things;                 /* derived: the part of those that things take up */
    int round;                              /* from 1; 0 is the placement phase */
    int tick;                               /* since the start, in the gauge paces */
    enum battle_ending ending;
    uint8_t winner; /* once it has ended: a side, or BATTLE_NO_SIDE for a draw */
    bool paused;
    bool fought[BATTLE_SIDES];  /* has hurt a foe; see `battle_side_was_idle` */
    uint8_t held[BATTLE_SIDES]; /* the rounds for which it has held the objective's tiles */
    uint8_t feats[FEAT_COUNT];
    uint8_t presence[BATTLE_MAX_PLAYERS]; /* enum player_presence */
    uint8_t stock[BATTLE_MAX_STOCK];      /* what is left of each of the setup's stacks */
    uint8_t queue_count;
    uint8_t queue[BATTLE_MAX_UNITS]; /* `rounds` and `sides`: whose turn has yet to close */
    /* Ids from the setup's `unit_count` up are summons. When ids run out, a new summon takes the
     * id of one that is gone. */
    uint8_t unit_count;
    struct battle_unit units[BATTLE_MAX_UNITS];
};

/* Completes a state that was read from a snapshot: checks everything that the rules rely on, and
 * fills in the derived fields. After a failure the state must not be used. */
MUST_USE bool battle_restore(struct battle *battle);

static inline bool battle_is_over(const struct battle *battle)
{
    return battle->ending != ENDING_NONE;
}

static inline bool battle_is_placing(const struct battle *battle)
{
    return battle->round == 0;
}

/* A side that never hurt a foe has earned nothing. */
static inline bool battle_side_was_idle(const struct battle *battle, int side)
{
    return !battle->fought[side];
}

/* A set of units is a word with one bit for each. */
static inline uint32_t unit_bit(int unit)
{
    return UINT32_C(1) << unit;
}

static inline bool unit_is_standing(const struct battle_unit *unit)
{
    return unit->condition == UNIT_STANDING;
}

static inline bool unit_takes_turns(const struct battle_unit *unit)
{
    return unit_is_standing(unit) && !unit->sheet->traits.thing;
}

/* A thing that is nothing to the objective, such as a barrel. */
static inline bool unit_is_scenery(const struct battle_unit *unit)
{
    return unit->sheet->traits.thing && unit->part == PART_FIGHTER;
}

/* A side is beaten when it has no fighter. */
static inline bool unit_is_fighter(const struct battle_unit *unit)
{
    return unit_takes_turns(unit) && unit->part != PART_WARD;
}

/* How many more jolts stagger a unit that has poise. */
static inline int unit_poise_left(const struct battle_unit *unit)
{
    return unit->sheet->traits.poise + unit->staggers - unit->jolts;
}

static inline bool unit_has_spent_knack(const struct battle_unit *unit, int index)
{
    return (unit->knacks_spent >> index & 1U) != 0;
}

/* A turn has at most one, and a turn that the baton opened has none. */
static inline bool unit_may_have_one_more(const struct battle_unit *unit)
{
    return !unit->turn.had_one_more && !unit->turn.is_extra;
}

/* Here and in every other query, `unit` is an id below `unit_count`. */

/* Who gives the unit's orders now: a player, or BATTLE_AI. */
uint8_t battle_controller(const struct battle *battle, int unit);

/* The unit that stands on a tile, or BATTLE_NO_UNIT. */
uint8_t battle_unit_at(const struct battle *battle, struct tile tile);

/* The floor on which nobody stands. */
struct tile_set battle_free_tiles(const struct battle *battle);

/* Writes the ids of the units that may act now, and returns how many. */
int battle_open_units(const struct battle *battle, uint8_t units[BATTLE_MAX_UNITS]);

int battle_fighter_count(const struct battle *battle, int side);

/* Whether the unit is a reinforcement that arrives as the next round begins; and where all such
 * will. */
bool battle_is_due(const struct battle *battle, int unit);
struct tile_set battle_arrival_tiles(const struct battle *battle);

/* The index of a stack, not yet empty, from which the unit would take that item; or -1. */
int battle_find_stock(const struct battle *battle, int unit, const struct item *item);

/* Fills in the carry-over fields of `next` from how the unit stands. */
void battle_carry_over(const struct battle *battle, int unit, struct setup_unit *next);

/* Its element and abilities as of its present phase. */
const struct element *unit_element(const struct battle_unit *unit);
const struct ability *const *unit_abilities(const struct battle_unit *unit, int *count);
bool unit_knows(const struct battle_unit *unit, const struct ability *ability);

/* The index of a status on the unit, or -1. */
int unit_find_status(const struct battle_unit *unit, const struct status *status);

/* The status that takes the unit's turns away, or NULL. */
const struct status *unit_disabled_by(const struct battle_unit *unit);

/* Whether the AI plays it so that it harms nobody without marking first. */
bool unit_only_marks(const struct battle_unit *unit);
