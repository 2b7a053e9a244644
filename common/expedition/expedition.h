/*
 * An expedition as a flat value: a party on the floors, or one player in the shell dungeon. It
 * names content by id, and golems by their ids, so it outlives a restart and a change of content.
 *
 * The functions of this folder work on a `journey`, which joins the expedition to its players for
 * the length of one request. They have no clock, I/O or global state, so the server and the
 * simulator share them.
 */
#pragma once

#include "common/base/text.h"
#include "common/content/content.h"
#include "common/dice/fair_dice.h"
#include "common/expedition/refusal.h"
#include "common/rules/expedition/logbook.h"
#include "common/rules/workshop/golemist.h"

enum {
    EXPEDITION_MAX_MEMBERS = BATTLE_MAX_SIDE_PLAYERS,
    MEMBER_MAX_GOLEMS = 3,
    PARTY_CODE_LENGTH = 6,
    RUN_MAX_TALLY = 999999,
    RUN_MAX_BATTLES = 32,           /* whose ids are kept */
    MEMBER_NONCE_SIZE = 64 * 4 + 1, /* bytes that hold the protocol's 64 characters */
};

enum expedition_state {
    EXPEDITION_OVER, /* also the shell dungeon's while at home */
    EXPEDITION_GATHERING,
    EXPEDITION_EXPLORING,
    EXPEDITION_DECIDING,
    EXPEDITION_FIGHTING,
};
extern const char
    *const expedition_state_words[]; /* each of these is by value, and ends with NULL */

enum expedition_question {
    QUESTION_ENCOUNTER,
    QUESTION_STAIRS,
    QUESTION_WAY_HOME
};
extern const char *const question_words[];

/* Where votes are tied, the later of these wins: it is the more cautious. */
enum vote {
    VOTE_NONE,
    VOTE_AUTO,
    VOTE_FIGHT,
    VOTE_DESCEND,
    VOTE_BRIBE,
    VOTE_RUN,
    VOTE_HOME,
    VOTE_STAY,
    VOTE_COUNT
};
extern const char *const vote_words[];

enum parting {
    PARTING_NONE,
    PARTING_HOME,
    PARTING_WIPED,
    PARTING_LEFT
};
extern const char *const parting_words[];

/* What a line of the log tells of. */
enum tiding {
    TIDING_PARTY,
    TIDING_ARRIVED,
    TIDING_SIGHTED,
    TIDING_ENCOUNTER,
    TIDING_ESCAPED,
    TIDING_FAILED,
    TIDING_VICTORY,
    TIDING_DEFEAT,
    TIDING_LEVEL_UP,
    TIDING_CHEST,
    TIDING_TOMBSTONE,
    TIDING_CURIO,
    TIDING_QUEST,
    TIDING_USED,
    TIDING_HOME,
    TIDING_NOTHING,
    TIDING_LANDMARK,
    TIDING_RELIC,
    TIDING_WON,
    TIDING_COUNT
};
extern const char *const tiding_words[];

/* What a golem has been through. */
struct wear {
    int golem;
    int hp_missing;
    int mp_missing;
    char status[WORKSHOP_ID_SIZE]; /* that lingers on it, or "" */
    int status_turns;
};

/* A landmark at which a member has yet to choose. */
struct landmark_visit {
    char landmark[WORKSHOP_ID_SIZE];              /* or "" */
    struct relic_id relics[LANDMARK_MAX_OPTIONS]; /* that each option gives, or "" */
    bool is_taken[LANDMARK_MAX_OPTIONS];
};

struct delver {
    int64_t account; /* only carried */
    char name[NAME_SIZE];
    enum vote vote;
    char nonce[MEMBER_NONCE_SIZE]; /* given with that vote, or "" */
    enum parting parting; /* once set, it is no longer in the party: see expedition_drop_parted */
    int golem_count;
    struct wear golems[MEMBER_MAX_GOLEMS];
    struct haul haul;
    struct haul supplies; /* what was packed at home, less what has been used */
    struct pouch pouch;
    struct landmark_visit visit;
    int offer_step;       /* rises whenever what they have to choose changes */
    int64_t walked_in_on; /* the battle during which they joined without the party's code, or 0 */
};

struct encounter {
    char id[WORKSHOP_ID_SIZE];    /* of its pack or lair */
    char elite[WORKSHOP_ID_SIZE]; /* or "" */
    enum objective_kind objective;
    bool is_lair;
    bool is_ambush;
    bool is_visible; /* it is a thing on the floor, at `at` */
    struct spot at;
};

/* What a party has done so far. */
struct run_tally {
    int fights; /* that were won, as the next two count */
    int elites;
    int rounds;
    bool is_won; /* it has beaten a boss that guards stairs */
    int battle_count;
    int64_t battles[RUN_MAX_BATTLES]; /* only carried */
};

/* All zero is the shell dungeon of a player who is at home, but for `is_shell` and the seeds. */
struct expedition {
    int64_t id;
    bool is_shell;
    bool is_hardcore;
    bool is_private; /* this and the code are only carried */
    char code[PARTY_CODE_LENGTH + 1];
    int ascension;
    enum expedition_state state;
    int depth;
    uint64_t seed; /* advances with each roll; a secret */
    int steps;     /* since the last encounter */
    int prompt_count;
    enum expedition_question question;
    struct encounter encounter;
    int64_t battle; /* only carried */
    int member_count;
    struct delver members[EXPEDITION_MAX_MEMBERS];
    struct floor floor;
    struct dice_secret secret; /* of the next battle on a floor; only its hash is shown */
    struct run_tally tally;
    /* Only a floor's first wandering pack leaves relics, or pacing up and down would pay. */
    bool has_met_wanderers;

    /* The daily run's; see daily.h. */
    bool is_daily;
    bool is_scored;
    int day;
    uint64_t day_seed;

    /* The shell dungeon's. */
    char place[PLACE_SIZE];
    uint64_t salt;   /* decides which places have chests */
    int chest_depth; /* of the last win since a chest was found; 0: none is to be had */
    int curio_depth; /* of the deepest curio read on this walk */
};

/* The player behind a member. */
struct traveller {
    struct golemist *golemist;
    struct logbook *journal;
    bool is_present;           /* the absent neither vote, fight nor find */
    struct descent *best_here; /* their entry on this arena's board, or NULL without one */
};

struct journey {
    const struct content *content; /* which has a dungeon */
    struct expedition *expedition;
    struct traveller travellers[EXPEDITION_MAX_MEMBERS]; /* by member */
    int64_t now;                                         /* Unix seconds, for the records */
    struct json *log; /* the array that is told what happens, or NULL */
};

/* Adds a member to a party that is gathering, or to an empty expedition. There must be room. */
void expedition_add_member(struct expedition *expedition, int64_t account, const char *name);

/* The member's index, or -1. */
int expedition_find_member(const struct expedition *expedition, const char *name);

/* Takes out the members who have parted, which moves the others up. With none left, it is over. */
void expedition_drop_parted(struct expedition *expedition);
