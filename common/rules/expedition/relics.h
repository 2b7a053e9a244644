/* Relics, and the pouch in which a player keeps them for the length of a run or a gauntlet. A relic
 * works for all of that player's golems. */
#pragma once

#include "common/rules/battle/dice.h"
#include "common/rules/battle/knack.h"
#include "common/rules/battle/setup.h"
#include "common/rules/workshop/catalogue.h"

struct dungeon;

enum {
    POUCH_MAX_RELICS = 20,
    POUCH_CHOICES = 3, /* in the offer after a fight */
    POUCH_MAX_DUE = 20,
    POUCH_PASS = -1, /* in place of a choice */
    SHEET_ROOM_NAME_SIZE = 64,
};

enum relic_pool {
    POOL_NONE,
    POOL_COMMON,
    POOL_RARE,
    POOL_CURSED,
};
extern const char *const relic_pool_words[]; /* by value, ending with NULL */

/* It gives a knack or lends an ability, and has the name and the description of that. */
struct relic {
    const char *id;
    const char *family; /* relics of one family work together, and are offered together oftener */
    enum relic_pool pool;
    const struct knack *knack;     /* or NULL */
    const struct ability *ability; /* or NULL */
    const struct knack *curse;     /* that comes with it, or NULL */
};

static inline const struct ability *relic_face(const struct relic *relic)
{
    return relic->knack != NULL ? &relic->knack->ability : relic->ability;
}

struct relic_id {
    char text[WORKSHOP_ID_SIZE];
};

struct held_relic {
    char id[WORKSHOP_ID_SIZE];
    bool is_lifted; /* its curse is gone */
};

/* All zero is empty. It names relics by id, and one that the content lacks does nothing. */
struct pouch {
    int count;
    struct held_relic held[POUCH_MAX_RELICS]; /* oldest first */
    /* The choice that waits, and those that will follow it. None is ever lost by waiting. */
    int offer_count;
    struct relic_id offer[POUCH_CHOICES];
    int plain_due;
    int rare_due;
};

/* Where relics come from. */
struct dealer {
    const struct dungeon *dungeon;
    struct dice dice;
    int choices; /* in an offer: 1 to POUCH_CHOICES */
};

/* A relic of the pool that is neither held nor among `taken`; NULL if there is none. */
const struct relic *pouch_roll(const struct pouch *pouch, const struct dealer *dealer,
                               enum relic_pool pool, const struct relic_id *taken, int taken_count);

/* Gives the pouch one more choice to make. A rare one is from the rare and the cursed. */
void pouch_earn(struct pouch *pouch, const struct dealer *dealer, bool is_rare);

/* Takes that relic of the offer, or none for POUCH_PASS, and deals the next offer if one is due.
 * False, changing nothing, if there is no such choice or no room. */
MUST_USE bool pouch_pick(struct pouch *pouch, const struct dealer *dealer, int index);

/* Whether it has room for that relic, and does not hold it yet. */
bool pouch_can_take(const struct pouch *pouch, const char *id);

/* Adds a relic that it can take. */
void pouch_add(struct pouch *pouch, const char *id);

/* The index of the oldest relic that still has its curse, or -1. */
int pouch_find_curse(const struct pouch *pouch, const struct dungeon *dungeon);

/* The lists that a sheet needs once it has been given more than it came with. */
struct sheet_room {
    const struct ability *abilities[UNIT_MAX_ABILITIES];
    const struct knack *knacks[UNIT_MAX_KNACKS];
    char name[SHEET_ROOM_NAME_SIZE];
};

/* Gives a golem's sheet all that the relics give. `room` must last as long as the sheet. */
void pouch_equip(const struct pouch *pouch, const struct dungeon *dungeon, struct unit_sheet *sheet,
                 struct sheet_room *room);
