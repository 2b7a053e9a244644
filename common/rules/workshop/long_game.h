/* The catalogue's part for the long game: age, upkeep, errands, spirit, perks, upgrades and guilds.
 * All zeroes is a game without any of them. */
#pragma once

#include <stdbool.h>

#include "common/rules/battle/stats.h"
#include "common/rules/workshop/word_list.h"

struct knack;

enum feature_kind {
    FEATURE_ERRANDS,
    FEATURE_UPGRADES,
    FEATURE_PERKS,
    FEATURE_GUILDS,
    FEATURE_SPIRIT,
    FEATURE_AGE,
    FEATURE_UPKEEP,
    FEATURE_COUNT
};
extern const char *const feature_words[];

/* A part of the long game, which opens by tags like all else. */
struct feature {
    const char *name; /* NULL: this game does not have it */
    const char *description;
    struct word_list requires;
};

/* What perks, upgrades and guild ranks give. They add up. */
#define BENEFITS(X)                       \
    X(BERTHS, "berths")                   \
    X(SPIRIT, "spirit")                   \
    X(ERRAND_PLACES, "errand_places")     \
    X(STAMINA, "stamina")                 \
    X(DEFEAT_RELIEF, "defeat_relief")     \
    X(GOLD, "gold_percent")               \
    X(XP, "xp_percent")                   \
    X(JP, "jp_percent")                   \
    X(CHEST, "chest_percent")             \
    X(ERRAND, "errand_percent")           \
    X(CORE, "core_percent")               \
    X(UPKEEP_DISCOUNT, "upkeep_discount") \
    X(GEAR_DISCOUNT, "gear_discount")     \
    X(SUPPLY_DISCOUNT, "supply_discount") \
    X(RING_DISCOUNT, "ring_discount")

enum benefit_kind {
#define X(name, word) BENEFIT_##name,
    BENEFITS(X)
#undef X
    BENEFIT_COUNT
};
extern const char *const benefit_words[];

struct benefits {
    int of[BENEFIT_COUNT];
};

enum boon_kind {
    BOON_PERK,    /* costs perk points, and gives the tag `perk_ID` */
    BOON_UPGRADE, /* costs gold, and gives the tag `upgrade_ID` */
    BOON_KIND_COUNT
};
extern const char *const boon_kind_words[];

/* Something that a Golemist buys once. Owning it is having its tag. */
struct boon {
    const char *id;
    const char *name;
    const char *description;
    const char *guild; /* the id of the guild that sells it, or NULL */
    enum boon_kind kind;
    int price;
    struct word_list requires;
    struct benefits benefits;
    const struct knack *knack; /* that each of the owner's golems has; or NULL */
};

/* Work or training for a golem on the bench. It yields shares of what the battles pay meanwhile. */
struct errand {
    const char *id;
    const char *name;
    const char *description;
    const char *guild;         /* the id of the guild whose `standing` it earns, or NULL */
    struct word_list requires; /* of the golem */
    int battles;               /* of one round */
    int fee_per_level;         /* gold, paid as each round begins */
    int gold_percent;
    int xp_percent;
    int jp_percent;
    int standing;
    /* What the golem brings home, for as many battles as its finished rounds took; or NULL. */
    const struct knack *keepsake;
};

/* A dearer upkeep that gives one golem a knack, whose name and description it has. */
struct oil {
    const char *id;
    const char *name;
    const char *description;
    const struct knack *knack;
    int upkeep_per_level; /* added to the usual, in hundredths */
};

/* Rank N, counted from 1, is the tag `guild_ID_N`. */
struct guild_rank {
    const char *name;
    int standing;
    struct benefits benefits;
};

struct guild {
    const char *id;
    const char *name;
    const char *description;
    const struct guild_rank *ranks; /* by rising standing */
    int rank_count;
};

struct life_stage {
    const char *id;
    const char *name;
    const char *description;
    int from_age;
    struct stats stat_percent; /* added to 100 */
    int jp_percent;            /* likewise */
    bool is_old;               /* a golem may then retire, or be restored */
    bool has_extra_skill;
};

/* Age is counted in battles fought, with more for a defeat or for fighting while tired. */
struct life_tuning {
    int lifespan;
    int notice; /* the last stretch of life, in which its end is announced */
    int defeat_age;
    int overwork_age;
    int stamina; /* the fatigue at which a golem is tired; a battle adds 1 */
    int rest;    /* the fatigue that a battle on the bench takes away */
    /* A restoration takes `restore_age` off, for a price that doubles with each that a golem has.
     */
    int restore_age;
    int restore_price;
    /* A core holds `core_percent` of what its golem's form had grown to, at no more than
     * `core_level`, and `carry_percent` of what that golem had inherited. */
    int core_percent;
    int core_level;
    int carry_percent;
};

/* A golem costs `base_cost`, its active job's tier, and its form's `spirit`. */
struct spirit_tuning {
    int base_cost;
    int cap;
    int party_size; /* once spirit is open */
};

struct long_game {
    struct feature features[FEATURE_COUNT];
    const struct boon *boons[BOON_KIND_COUNT];
    const struct errand *errands;
    const struct oil *oils;
    const struct guild *guilds;
    const struct life_stage *life_stages;
    int boon_counts[BOON_KIND_COUNT];
    int errand_count;
    int oil_count;
    int guild_count;
    int life_stage_count;
    struct life_tuning life;
    struct spirit_tuning spirit;
    int berths;               /* before upgrades; 0 for all that there can be */
    int errand_places;        /* likewise, but 0 is none */
    int upkeep_per_level;     /* gold a battle, in hundredths, for each level of each golem */
    int upkeep_limit_percent; /* of what the battle paid */
    int perk_reset_price;
    int keepsake_battles; /* the most that a keepsake lasts */
};

/* Each returns the entry with that id, or NULL. */
const struct boon *long_game_find_boon(const struct long_game *game, enum boon_kind kind,
                                       const char *id);
const struct errand *long_game_find_errand(const struct long_game *game, const char *id);
const struct oil *long_game_find_oil(const struct long_game *game, const char *id);
const struct guild *long_game_find_guild(const struct long_game *game, const char *id);

/* For a host who wants no ageing: golems stay as if young, and keep their age for later. */
void long_game_stop_ageing(struct long_game *game);
