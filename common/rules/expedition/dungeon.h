/* The dungeon as content, and the rolls that are made on it. It never changes, and whoever builds
 * it owns it and its strings, none of which is NULL unless it says so. */
#pragma once

#include <string.h>

#include "common/rules/expedition/landmarks.h"

enum {
    DUNGEON_MAX_DEPTH = 99,
    PACK_MAX_SIZE = 6, /* against a party of three; a larger one meets more */
    FLOORS_PER_EXTRA_ENEMY = 2,
    DUNGEON_MAX_ASCENSION = 20,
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
    /* These six are for its floors. In the shell, enemies are as they come, and play `policy`. */
    int strength; /* as a fight's, against three golems on its first floor */
    int strength_per_floor;
    int extra_foes;                 /* in each pack whose number is not fixed */
    int mp_percent;                 /* of their full MP, that golems get back after a win */
    const struct unit_sheet *thing; /* that stands about on its battlefields, or NULL */
    const struct unit_sheet *ward;  /* that some fights are about protecting, or NULL */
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
    int strength;              /* as a fight's, on the floors */
    const struct knack *knack; /* of its first enemy, on the floors; or NULL */
    /* To beat it wins a run. Otherwise it is secret, and is there only for those on its quest. */
    bool guards_stairs;
    bool is_floors_only; /* the shell does not have it */
};

/* What sets the leader of an elite pack apart. It has the knack's name and description. */
struct elite {
    const char *id;
    const struct knack *knack;
};

/* A level of ascension adds its rule to those of the levels before. */
struct ascension {
    const char *id;
    const char *name;
    const char *description;
    const struct knack *foe_knack; /* each of these three may be NULL */
    const struct knack *elite_knack;
    const struct knack *boss_knack;
    int more_elites;     /* on each floor */
    int fewer_choices;   /* after a fight */
    int healing_percent; /* added to 100, for what landmarks restore */
    int price_percent;   /* likewise, for what they ask */
    bool is_dark;        /* only the next rooms can be seen */
};

enum {
    PIECE_HEIGHT = 7,
    PIECE_END_WIDTH = 3,
    PIECE_MIDDLE_WIDTH = 5,
};

/* The letters of a piece. Any other is the area's ground. */
enum {
    PIECE_WALL = '#',
    PIECE_FEATURE = '1', /* one of the area's, the same throughout the piece */
    PIECE_SECOND_FEATURE = '2',
    PIECE_THING = 'o',
    PIECE_PRIZE = 'x',
};

/* A part of a battlefield: its middle, or either end. An end is drawn as the party's. */
struct map_piece {
    const char *id;
    const char *rows[PIECE_HEIGHT]; /* all of one width */
};

static inline bool map_piece_is_middle(const struct map_piece *piece)
{
    return strlen(piece->rows[0]) == PIECE_MIDDLE_WIDTH;
}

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
    const struct relic *relics;
    const struct landmark *landmarks;
    const struct elite *elites;
    const struct ascension *ascensions; /* in order, from level 1 */
    const struct map_piece *pieces;
    int area_count;
    int lair_count;
    int curio_count;
    int quest_count;
    int relic_count;
    int landmark_count;
    int elite_count;
    int ascension_count;
    int piece_count;
};

/* The deepest area that begins at or above the depth, or else the shallowest. There must be one. */
const struct area *dungeon_area_at(const struct dungeon *dungeon, int depth);

/* Each returns the entry with that id, or NULL. */
const struct lair *dungeon_find_lair(const struct dungeon *dungeon, const char *id);
const struct curio *dungeon_find_curio(const struct dungeon *dungeon, const char *id);
const struct relic *dungeon_find_relic(const struct dungeon *dungeon, const char *id);
const struct landmark *dungeon_find_landmark(const struct dungeon *dungeon, const char *id);
const struct elite *dungeon_find_elite(const struct dungeon *dungeon, const char *id);
const struct pack *area_find_pack(const struct area *area, const char *id);

/* The lair that guards the stairs at that depth, or NULL. */
const struct lair *dungeon_find_guard(const struct dungeon *dungeon, int depth);

/* The numbers and switches of all the levels up to that one, together. It has no name or knacks. */
struct ascension dungeon_rules_at(const struct dungeon *dungeon, int ascension);

int area_level_at(const struct area *area, int depth);
int area_strength_at(const struct area *area, int depth);

/* What a chest holds there on average, times a percentage. */
int area_gold_at(const struct area *area, int depth, int percent);

/* How many enemies a pack has at that depth. */
int pack_size_at(const struct area *area, const struct pack *pack, int depth);

/* A number from 0 to `sides` - 1. */
int dungeon_roll(struct dice dice, int sides);

/* For choosing by weight in one pass: whether the next candidate takes the place of the choice so
 * far. `total` starts at 0, and keeps the weight so far. */
bool dungeon_roll_takes(struct dice dice, int weight, int *total);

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
