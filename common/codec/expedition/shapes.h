/* What the protocol says about an expedition, as structs that the server fills and a client
 * decodes. schema/protocol/expedition.json explains each member. Text is never NULL unless a
 * comment says so. */
#pragma once

#include "common/codec/expedition/offers.h"
#include "common/expedition/daily.h"

extern const struct field spot_fields[];
extern const struct field finding_fields[];

struct loot_view {
    const char *id, *name;
    int amount;
};

struct haul_view {
    int gold;
    struct loot_view *loot;
    int loot_count;
};

struct worn_golem_view {
    int id;
    const char *name;
    int level, hp, max_hp, mp, max_mp;
    const char *status; /* the name of one that lingers, or NULL */
};

struct member_view {
    const char *name;
    bool is_present;
    enum vote vote;
    struct haul_view haul;
    struct loot_view *supplies;
    struct worn_golem_view *golems;
    struct relic_view *relics;
    int supply_count, golem_count, relic_count;
    bool is_choosing;
};

struct thing_view {
    enum thing_kind kind;
    struct spot at;
    const char *name;   /* or NULL */
    const char *detail; /* what to weigh about it, or NULL */
    bool is_awake, is_next;
};

struct floor_view {
    int width, height;
    char rows[FLOOR_HEIGHT][FLOOR_WIDTH + 1]; /* a tile that has not been seen is a space */
    struct spot party;
    struct thing_view things[FLOOR_MAX_THINGS];
    int thing_count;
};

struct enemy_view {
    const char *id, *name;
    int level;
};

struct encounter_view {
    const char *name;
    const char *detail; /* as a thing's, or NULL */
    enum rarity rarity;
    bool is_ambush, is_boss;
    struct enemy_view *enemies;
    int enemy_count;
    int run_percent, bribe_percent, bribe_gold;
};

struct prompt_view {
    enum expedition_question kind;
    const char *text;
    enum vote choices[VOTE_COUNT];
    int choice_count;
    int64_t remaining_ms; /* -1 if there is no limit */
    bool has_encounter;
    struct encounter_view encounter;
};

struct area_view {
    const char *id, *name, *description;
    int level;
};

struct log_entry_view {
    enum tiding type;
    const char *text;
};

struct daily_view {
    char date[DAY_TEXT_SIZE];
    bool is_scored;
    int score;
    const char *result;
};

struct tally_view {
    int depth, fights, elites, rounds;
};

/* The result of most expedition methods, and the notification expedition.updated */
struct expedition_view {
    int64_t expedition;
    int64_t battle; /* 0 unless it is fighting */
    enum expedition_state state;
    enum parting ending;
    int step, depth, encounter_percent, ascension;
    const char *code; /* or NULL */
    struct tally_view tally;
    struct daily_view daily;
    struct offer_view offer;
    struct area_view area;
    struct floor_view floor;
    struct prompt_view prompt;
    struct member_view *members;
    struct log_entry_view *log;
    int member_count, log_count;
    char dice_hash[DICE_HEX_SIZE]; /* "" except on a floor */
    bool is_shell, is_hardcore, is_private, is_won;
    bool has_area, has_floor, has_prompt, has_daily, has_offer;
};
extern const struct field expedition_view_fields[];

struct start_view {
    int depth;
    const char *area; /* its name */
    int level;
};

struct quest_view {
    const char *id, *name, *description;
    int progress, count;
    bool is_done;
    struct haul_view reward;
};

struct tombstone_view {
    int depth;
    const char *place; /* NULL on a floor */
    struct haul_view haul;
};

/* expedition.journal */
struct journal_view {
    int deepest, ascension;
    struct finding *findings;
    struct start_view *start_depths;
    struct quest_view *quests;
    struct tombstone_view *tombstones;
    int start_count, quest_count, tombstone_count, finding_count;
    int64_t expedition; /* that the player is in, or 0 */
};
extern const struct field journal_view_fields[];

struct daily_try_view {
    int rank, score, depth;
    const char *name, *result;
    bool is_won, is_over;
    int64_t *battles;
    int battle_count;
};

/* expedition.daily */
struct daily_board_view {
    char date[DAY_TEXT_SIZE];
    const char *area; /* its name */
    bool has_tried;
    struct daily_try_view *board;
    int count;
};
extern const struct field daily_board_view_fields[];
