/* Where battles are fought and against whom: maps, stages, and the numbers that tune them. Ids and
 * text are never NULL; text that the data leaves out is "". */
#pragma once

#include "common/rules/battle/setup.h"
#include "common/rules/workshop/catalogue.h"

enum {
    STAGE_MAX_FIGHTS = 4,
    FIGHT_MAX_UNITS = BATTLE_MAX_SETUP_UNITS - BATTLE_MAX_SIDE_UNITS,
};

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
};
extern const char *const difficulty_words[]; /* by value, ending with NULL */

struct named_map {
    const char *id;
    const char *name;
    const char *description;
    struct battle_map grid;
    /* Where each side's golems start, in the order in which the tiles are taken. Side 0 has all
     * eight, and so has side 1 on a versus map; on any other it has none. */
    struct tile starts[BATTLE_SIDES][BATTLE_MAX_SIDE_UNITS];
    bool is_versus;
    struct objective objective; /* in versus: a knockout, or tiles to hold */
};

/* Any unit of a fight but the party's: a foe, a thing, or a ward. */
struct fight_enemy {
    const struct unit_sheet *kind;
    struct tile at;
    int level;
    int min_golems; /* it comes only against at least this many */
    enum battle_policy policy;
    enum unit_part part;
    int arrives; /* the round; 0 if it is there from the start */
};

/* A line of a scene in mid-fight. */
struct remark {
    int round;
    const char *speaker;  /* a name */
    const char *portrait; /* the id of a picture */
    const char *text;
};

struct stage_medal {
    const char *name;
    int fight; /* from 1 */
    struct medal medal;
};

struct fight {
    const char *title; /* the stage's name, and in a gauntlet which fight this is */
    const char *intro; /* a line of story before a gauntlet's later fights */
    const struct named_map *map;
    struct objective objective;
    /* In percent, and 0 is 100: the foes' HP; their XP and gold; and, by the number of golems from
     * one up, their PA and MA, which their HP follows half way. */
    int hp_percent;
    int worth_percent;
    int strength[BATTLE_MAX_SIDE_UNITS];
    int enemy_count;
    struct fight_enemy enemies[FIGHT_MAX_UNITS];
    int remark_count;
    const struct remark *remarks;
};

struct chapter {
    const char *id;
    const char *name;
};

struct stage {
    const char *id;
    const char *name;
    const char *description;
    const struct chapter *chapter;     /* of a side quest, its guild */
    const struct milestone *milestone; /* its requirement and prizes; has the same index */
    int level;                         /* of the party that it is made for */
    struct word_list story;            /* paragraphs, before it */
    struct word_list hints;            /* what it teaches, a short line each */
    struct word_list epilogue;         /* after a win */
    struct word_list ending;           /* only a final stage has one */
    int jp;                            /* for each fight that is won */
    struct loot chest;                 /* may be found after the last fight; or its id is NULL */
    int chest_percent;
    bool has_fixed_start; /* there is never a deployment */
    int medal_count;
    struct stage_medal medals[BATTLE_MAX_MEDALS];
    int fight_count; /* more than one is a gauntlet */
    struct fight fights[STAGE_MAX_FIGHTS];
};

struct difficulty_tuning {
    int hp_percent;     /* of the enemies */
    int power_percent;  /* their PA and MA */
    int reward_percent; /* of JP and gold */
    int crowd; /* foes come as if against so many more golems, or fewer, and share the same HP */
};

struct versus_tuning {
    int ranked_level;
    int jp;             /* for a win */
    int xp_per_level;   /* what a fallen golem is worth, for each of its levels */
    int gold_per_level; /* likewise */
    /* What the side that moves second starts with in the `sides` pace, to even things; or NULL. */
    const struct status *second_side_status;
};

struct tuning {
    /* An enemy's stats grow by this share of their level 1 value with each level, in percent. */
    struct stats enemy_growth_percent;
    struct difficulty_tuning difficulties[DIFFICULTY_COUNT];
    struct versus_tuning versus;
    struct tactics tactics;
    int medal_gold_per_level; /* of its stage, the first time that it is earned */
    int loss_percent;         /* of a win's JP and gold, for a loss or a draw */
    int sync_margin;          /* how far above a stage's level a veteran among newcomers may be */
};
