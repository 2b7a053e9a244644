/* The immutable content that battles share. Definitions refer to each other by pointer, and are
 * the same only if they are the same pointer, so nothing depends on their order. Whoever builds
 * them owns them and their strings, and keeps them for as long as any battle uses them. Ids and
 * names are never NULL; other text may be. Stored data names a definition by its id. */
#pragma once

#include <stdbool.h>

#include "common/rules/battle/ability.h"
#include "common/rules/battle/stats.h"

struct knack;

struct matchup {
    const struct element *against;
    int percent; /* above 100 is a weakness */
};

/* An element, with its row of the table. A pair that is not listed is 100 percent. */
struct element {
    const char *id;
    const char *name;
    const char *color; /* a hint for clients */
    const struct matchup *matchups;
    int matchup_count;
};

/* HP lost or gained outside the damage formula: `flat` plus `percent` of full HP, at least 1. */
struct toll {
    int flat;
    int percent;
};

struct status {
    const char *id;
    const char *name;
    const char *description;
    const char *label; /* about three letters, shown on the unit */
    bool harmful;
    int turns;                 /* of the bearer's own */
    struct toll damage;        /* at the start of each turn */
    struct toll healing;       /* likewise */
    struct stats stat_percent; /* added to 100; HP and MP never change */
    struct stats stat_change;  /* added after that */
    int miss_percent;          /* the share of the bearer's hit chance that is lost */
    int damage_taken_percent;  /* added to 100: a shield is negative */
    int evasion_percent;       /* this and `counters` act as the traits do */
    bool counters;
    bool skips_turn;
    bool ends_when_hit;
    bool taunts;   /* the bearer must target whoever gave it, while that one is in range */
    bool silences; /* no abilities or techs that cost MP */
};

/* How far a reaction runs from the tile that was struck. */
enum reaction_run {
    RUNS_NOWHERE,
    RUNS_THROUGH_PATCH, /* over all the same terrain that joins it */
    RUNS_ONWARD,        /* over the next REACTION_ONWARD_TILES of floor, away from the user */
    REACTION_RUN_COUNT
};
extern const char *const reaction_run_words[];

/* What becomes of a terrain under an ability of some element, and of whoever stands on it. */
struct reaction {
    const struct element *element;
    const struct terrain *becomes;
    enum reaction_run runs;
    struct toll damage;
    const struct status *status;
};

struct terrain {
    const char *id;
    const char *name;
    const char *description;
    const char *glyph; /* one ASCII character; this and the color are hints for clients */
    const char *color;
    bool blocks_movement;
    bool blocks_sight;
    bool rough; /* costs 2 to enter */
    /* A hazard does these to a unit that enters it or starts its turn on it. */
    struct toll damage;
    const struct status *status;
    bool swallows; /* with `blocks_movement`: whoever is shoved into it plunges */
    const struct reaction *reactions;
    int reaction_count;
};

/* What rings give a golem, and what enemies are born with. */
struct traits {
    bool double_strike; /* the Basic Attack's damage comes twice */
    bool counter;       /* answers a foe's damaging action with its Basic Attack, if in range */
    bool revive;        /* rises once a battle */
    bool status_ward;   /* resists harmful statuses */
    bool immovable;     /* cannot be pushed, pulled or swapped */
    bool no_weakness;   /* no element does more than its normal damage */
    bool boss;          /* nobody flees from it, and it never loses a turn to a status */
    bool thing;         /* takes no turns, blocks everyone's way, and need not be beaten */
    bool clings;        /* survives a plunge, as every golem does */
    bool sure_footed;   /* rough ground costs it no more than any other */
    bool slips_past;    /* walks through foes */
    bool hazard_proof;  /* takes no harm from the ground that it enters or stands on */
    bool keeps_link;    /* once linked it stays so, through its own actions and through techs */
    int shove_tiles;    /* its pushes and pulls go so much farther */
    /* So many shoves and crashes stagger it, which breaks its mark. Each time takes one more. */
    int poise;
    int regeneration_percent; /* of full HP, each turn */
    int evasion_percent;      /* the share of a foe's hit chance that is lost */
};

/* A boss enters a phase for good when its HP is at or under `hp_percent`. */
struct boss_phase {
    const char *name;
    const char *description; /* announced as it begins */
    int hp_percent;
    const struct element *element;          /* NULL: unchanged */
    const struct ability *opening;          /* used at once and free, on its own tile; or NULL */
    const struct ability *const *abilities; /* replace its list, unless there are none */
    int ability_count;
};

/* A fighter as it enters a battle, gear and scaling included; also the template of a summon. */
struct unit_sheet {
    const char *id; /* of its form, or its kind of enemy */
    const char *name;
    const char *description;
    const char *job;  /* only carried, as are `role`, `level`, `xp` and `gold` */
    const char *role; /* "tank", "caster", "healer"... */
    int level;
    int xp; /* what it is worth when it falls */
    int gold;
    const struct element *element; /* NULL: none */
    struct stats stats;
    struct traits traits;
    const struct ability *attack; /* the Basic Attack; never NULL */
    const struct ability *const *abilities;
    int ability_count;
    const struct boss_phase *phases; /* by falling `hp_percent` */
    int phase_count;
    const struct ability *last_act; /* goes off on its own tile as it falls; or NULL */
    /* Their traits and stats are part of those above: see `sheet_add_knack`. */
    const struct knack *const *knacks;
    int knack_count;
};

/* The catalogue in which ids are looked up. The rules themselves read only `techs` from it. */
struct battle_definitions {
    const struct element *elements;
    const struct status *statuses;
    const struct terrain *terrains;
    const struct ability *abilities;
    const struct item *items;
    const struct tech *techs;
    const struct unit_sheet *sheets; /* those that can be summoned, at the least */
    const struct knack *knacks;
    int element_count;
    int status_count;
    int terrain_count;
    int ability_count;
    int item_count;
    int tech_count;
    int sheet_count;
    int knack_count;
};

/* Each returns the definition with that id, or NULL. */
const struct status *definitions_find_status(const struct battle_definitions *all, const char *id);
const struct terrain *definitions_find_terrain(const struct battle_definitions *all,
                                               const char *id);
const struct ability *definitions_find_ability(const struct battle_definitions *all,
                                               const char *id);
const struct item *definitions_find_item(const struct battle_definitions *all, const char *id);
const struct tech *definitions_find_tech(const struct battle_definitions *all, const char *id);
const struct unit_sheet *definitions_find_sheet(const struct battle_definitions *all,
                                                const char *id);
const struct knack *definitions_find_knack(const struct battle_definitions *all, const char *id);

/* The table's entry, in percent. Either element may be NULL. */
int element_percent(const struct element *attack, const struct element *defender);

static inline bool toll_is_set(struct toll toll)
{
    return toll.flat > 0 || toll.percent > 0;
}

static inline bool terrain_is_hazard(const struct terrain *terrain)
{
    return toll_is_set(terrain->damage) || terrain->status;
}
