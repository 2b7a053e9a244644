/* What a battle is fought for besides a knockout, and the medals that can be earned on the way.
 * Both are side 0's: side 1 wins by making it fail. */
#pragma once

#include "common/rules/battle/tiles.h"

struct battle;
struct battle_event;

/* Whatever the objective, side 0 loses when a ward falls, and wins when no foe is left or coming.
 */
enum objective_kind {
    OBJECTIVE_DEFEAT,
    OBJECTIVE_SURVIVE, /* to the end of round `rounds` */
    OBJECTIVE_PROTECT, /* the same, with wards */
    OBJECTIVE_ESCORT,  /* a ward to one of `tiles` */
    OBJECTIVE_REACH,   /* `tiles`, with every fighter that stands */
    OBJECTIVE_HOLD,    /* more of `tiles` than the foes, at the end of `rounds` rounds */
    OBJECTIVE_LEADER,  /* fell every leader */
    OBJECTIVE_KIND_COUNT
};
extern const char *const objective_kind_words[];

struct objective {
    enum objective_kind kind;
    int rounds; /* where the kind gives it no other meaning, a deadline; 0 is none */
    struct tile_set tiles;
};

/* What side 0 has done, or let happen. X(NAME, "word", is_limit, "for one", "for %d") */
/* clang-format off */
#define BATTLE_FEATS(X) \
    X(ROUNDS, "rounds", true, "Win in one round", "Win within %d rounds") \
    X(FALLS, "falls", true, "Let no golem fall", "Let at most %d fall") \
    X(HITS_TAKEN, "hits_taken", true, "Let no golem be hit", "Take at most %d hits") \
    X(WARD_HITS, "ward_hits", true, "Keep your wards unhurt", "Keep the hits on your wards to %d") \
    X(KNOCKOUTS, "knockouts", false, "Fell a foe", "Fell %d foes") \
    X(TURNED_MARKS, "turned_marks", false, "Shove a foe that has taken aim", \
      "Shove foes that have taken aim %d times") \
    X(OWN_GOALS, "own_goals", false, "Have a foe hit its own side", \
      "Have foes hit their own side %d times") \
    X(CRASHES, "crashes", false, "Make a foe crash", "Make foes crash %d times") \
    X(PLUNGES, "plunges", false, "Shove a foe over the edge", "Shove %d foes over the edge") \
    X(REACTIONS, "reactions", false, "Make the ground react", "Make the ground react %d times") \
    X(BLASTS, "blasts", false, "Catch a foe in a blast", "Catch %d foes in blasts") \
    X(FLANKS, "flanks", false, "Land a flanking hit", "Land %d flanking hits") \
    X(BATONS, "batons", false, "Pass the baton", "Pass the baton %d times") \
    X(STAGGERS, "staggers", false, "Stagger a foe", "Stagger a foe %d times") \
    X(BLOCKS, "blocks", false, "Stand in a newcomer's way", "Stand in newcomers' way %d times") \
    X(TECHS, "techs", false, "Perform a tech", "Perform %d techs")

enum feat {
#define X(name, word, is_limit, least, more) FEAT_##name,
    BATTLE_FEATS(X)
#undef X
    FEAT_COUNT
};
/* clang-format on */
extern const char *const feat_words[];

/* Earned by a win with at least `count` of a feat or, where the feat is a limit, at most. */
struct medal {
    enum feat feat;
    int count;
};

struct medal_words {
    char text[64];
};

/* What it asks for, as an order without a full stop. */
struct medal_words medal_describe(struct medal medal);

bool feat_is_limit(enum feat feat);

/* Whether a win, as things stand, would earn it. */
bool medal_is_met(const struct battle *battle, struct medal medal);

/* Counts an event that is about to be applied. Only `apply_event` calls it. */
void feats_count(struct battle *battle, const struct battle_event *event);

/* The side that has met or foiled the objective at this moment, or BATTLE_NO_SIDE. */
int objective_winner(const struct battle *battle);

/* The same, for when the present round has just ended. */
int objective_winner_of_round(const struct battle *battle);

/* The side with more fighters on the objective's tiles, or BATTLE_NO_SIDE. */
int objective_holder(const struct battle *battle);
