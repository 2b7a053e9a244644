/* The dungeon as content, and the rolls that are made on it. It never changes, and whoever builds
 * it owns it and its strings, none of which is NULL unless it says so. */
#pragma once

#include "common/rules/battle/dice.h"
#include "common/rules/battle/setup.h"
#include "common/rules/workshop/catalogue.h"

enum {
    DUNGEON_MAX_DEPTH = 99,
    PACK_MAX_SIZE = 6, /* against a party of three; a larger one meets more */
    FLOORS_PER_EXTRA_ENEMY = 2,
};

enum rarity {
    RARITY_COMMON,
    RARITY_RARE,
    RARITY_LEGENDARY,
    RARITY_LAIR,
    RARITY_COUNT
};
extern const char *const rarity_words[]; /* by value, ending with NULL */

/* Enemies that are met together. */
struct pack {
    const char *id;
    const char *name;
    enum rarity rarity;
    int weight; /* in its area's pool */
    int extra_levels;
    int kind_count;
    const struct unit_sheet *kinds[PACK_MAX_SIZE];
};

struct treasure {
    const char *id; /* a ring, a consumable or level gear */
    int weight;
};

/* A stretch of floors. It lasts until the next area begins, and the last for ever. */
struct area {
    const char *id;
    const char *name;
    const char *description;
    int first_depth;
    int level;      /* of its enemies on its first floor; one more on each below */
    int pack_size;  /* likewise; one more every FLOORS_PER_EXTRA_ENEMY */
    int rate;       /* a step meets a pack with the chance: steps since the last / rate */
    int shell_rate; /* the same, where a step is a directory */
    int jp;         /* for a fight that is won */
    int xp_percent; /* of what its enemies would be worth in the campaign */
    int gold_percent;
    int chest_gold; /* on average, on its first floor; it grows with the level */
    enum battle_policy policy;
    const struct status *ambush_status;    /* that ambushed enemies start with, or NULL */
    const struct status *lingering_status; /* that carries from fight to fight, or NULL */
    const struct terrain *ground;
    const struct terrain *wall;
    const struct terrain *const *features;
    int feature_count;
    const struct pack *packs; /* at least one */
    int pack_count;
    const struct treasure *treasures;
    int treasure_count;
};

/* Enemies that wait at one depth: each of the pack's kinds, once. */
struct lair {
    struct pack pack;
    const char *description;
    int depth;
    bool guards_stairs; /* otherwise it is secret, and is there only for those on its quest */
};

/* Something to come across and read. */
struct curio {
    const char *id;
    const char *name;
    const char *description;
    int depth;
    bool heals;
};

enum deed {
    DEED_WIN,
    DEED_AMBUSH, /* won */
    DEED_RUN,
    DEED_BRIBE,
    DEED_CHEST,
    DEED_USE,
    DEED_DEPTH, /* its count is the depth to reach */
    DEED_BANK,  /* its count is the gold to bring home at once */
    DEED_TOMBSTONE,
    DEED_LEGEND, /* a legendary pack beaten */
    DEED_LAIR,
    DEED_CURIO,
    DEED_COUNT
};
extern const char *const deed_words[];

struct dungeon_quest {
    const char *id;
    const char *name;
    const char *description;
    const char *after; /* the quest that opens it, or NULL */
    enum deed deed;
    const char *target; /* the lair or curio, or NULL for any */
    int count;
    int gold;
    const struct loot *loot;
    int loot_count;
};

struct dungeon {
    const struct area *areas; /* in any order; with none there is no dungeon */
    const struct lair *lairs;
    const struct curio *curios;
    const struct dungeon_quest *quests;
    int area_count;
    int lair_count;
    int curio_count;
    int quest_count;
};

/* The deepest area that begins at or above the depth, or else the shallowest. There must be one. */
const struct area *dungeon_area_at(const struct dungeon *dungeon, int depth);

/* Each returns the entry with that id, or NULL. */
const struct lair *dungeon_find_lair(const struct dungeon *dungeon, const char *id);
const struct curio *dungeon_find_curio(const struct dungeon *dungeon, const char *id);
const struct pack *area_find_pack(const struct area *area, const char *id);

int area_level_at(const struct area *area, int depth);

/* How many enemies a pack has at that depth. */
int pack_size_at(const struct area *area, const struct pack *pack, int depth);

/* A number from 0 to `sides` - 1. */
int dungeon_roll(struct dice dice, int sides);

/* Whether the step that makes it `steps` since the last encounter meets another. */
bool dungeon_roll_encounter(struct dice dice, int steps, int rate);

const struct pack *area_roll_pack(const struct area *area, struct dice dice);

struct chest {
    int gold;
    struct loot loot; /* or its id is NULL */
};

/* `luck_percent` is added to the chance that it holds more than gold. */
struct chest area_roll_chest(const struct area *area, int depth, int luck_percent,
                             struct dice dice);
