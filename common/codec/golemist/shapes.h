/*
 * What the protocol says about a Golemist, as structs that the server fills and a client decodes.
 * They hold all that the rules derive, so that a client needs no rules. schema/golemist.json and
 * schema/protocol explain each member. Text is never NULL unless a comment says so.
 */
#pragma once

#include "common/codec/fields.h"
#include "common/rules/workshop/payment.h"
#include "common/rules/workshop/refusal.h"

/* A row for a `struct word_list`. */
#define WORD_LIST(tag, member) LIST(tag, member.words, member.count), KEY(#member)

/* Rows for an offer's `refusal` and `requires`. */
#define AS_REFUSAL AS_WORD(workshop_refusal_words), NULL_AT(WORKSHOP_ACCEPTED)
#define REQUIRES(tag) \
    LIST(tag, requires.tags, requires.count), KEY("requires"), AS_OBJECT(tag_view_fields)

extern const struct field tag_view_fields[];      /* struct tag_view */
extern const struct field team_fields[];          /* struct team */
extern const struct field loadout_fields[];       /* struct loadout, without its empty parts */
extern const struct field saved_loadout_fields[]; /* struct saved_loadout */
extern const struct field stats_fields[];         /* struct stats */
extern const struct field benefits_fields[];      /* struct benefits */
extern const struct field stack_fields[];         /* struct stack, for AS_MAP_OF_VALUES */
extern const struct field ancestor_fields[];      /* struct ancestor, without its core */

/* A Golemist and their golems */

struct job_progress_view {
    const char *job;
    int level, jp, jp_earned;
};

struct life_view {
    const char *stage;
    int age, battles_left, restore_price, restore_age, fatigue, stamina;
    bool is_ending, is_old;
};

struct errand_progress_view {
    const char *id;
    int battles_left, gold, xp, jp;
};

struct keepsake_view {
    const char *knack;
    int battles;
};

struct golem_view {
    int id;
    const char *name, *form, *job;
    const char *role; /* NULL if the arena lacks the job */
    int level, xp, xp_next, battles, spirit, generation;
    struct job_progress_view *jobs;
    int job_count;
    struct word_list abilities, boosts, skills, sleeping, tags, carried;
    struct loadout loadout; /* what is at work */
    const char *attack;     /* NULL while it sleeps */
    const char *oil;        /* or NULL */
    struct keepsake_view keepsake;
    const struct saved_loadout *saved;
    int saved_count;
    int gear[GEAR_SLOT_COUNT];
    char rings[GOLEM_RING_SLOTS][WORKSHOP_ID_SIZE]; /* "" is an empty slot */
    struct stats stats, heritage;
    struct life_view life;
    struct errand_progress_view errand;
    bool is_asleep, has_heritage, has_life, has_errand, has_keepsake;
};
extern const struct field golem_view_fields[];

/* golemist.get and golemist.import */
struct golemist_view {
    const char *name;
    const char *next_stage; /* or NULL */
    int level, gold, battles, party_size, spirit;
    int spirit_cap; /* 0 while there is none */
    struct word_list tags;
    const struct stack *items;
    int party[GOLEMIST_MAX_PARTY];
    enum feature_kind features[FEATURE_COUNT]; /* those that are open */
    struct golem_view *golems;
    int item_count, party_count, feature_count, golem_count;
    bool is_finished;
    bool can_import; /* only golemist.get says */
};
extern const struct field golemist_view_fields[];

/* What a battle paid. It names things in words, so that it outlives the content. */

struct named_view {
    const char *id, *name;
};

struct moment_view {
    int level, xp, xp_next, job_level, jp_earned, jp;
    struct stats stats;
};

struct golem_gain_view {
    int golem, xp, jp;
    const char *name, *job, *job_name;
    struct moment_view before, after;
    struct named_view *opened_jobs;
    int opened_job_count;
};

struct loot_gain_view {
    const char *item, *name;
    int amount;
    int level, golem; /* of level gear, and who got it; otherwise 0 */
    bool is_from_chest;
};

struct news_view {
    enum news_kind kind;
    const char *text;
    int golem; /* or 0 */
};

struct reward_view {
    int gold;
    bool is_first_clear, is_ending;
    struct golem_gain_view *golems;
    struct loot_gain_view *loot;
    const struct unlock *unlocks;
    struct news_view *news;
    int golem_count, loot_count, unlock_count, news_count;
};
extern const struct field reward_view_fields[];

/* Offers. Each says what it requires, and its `refusal` is WORKSHOP_ACCEPTED if it can be had. */

struct tag_view {
    const char *tag, *text;
    const char *job; /* if the tag is a level in one; or NULL */
    bool is_met;
};

struct requirement_view {
    struct tag_view *tags;
    int count;
};

/* What a golem would fight with after a change: its Basic Attack, and the abilities that differ. */
struct kit_change {
    const char *attack;
    struct word_list gains, loses;
};
extern const struct field kit_change_fields[];

struct lesson_offer {
    const char *id, *name;
    enum lesson_kind kind;
    int jp_cost;
    struct requirement_view requires;
    enum workshop_refusal refusal;
    struct stats after; /* with a boost that is not yet known */
    bool is_known, has_after;
};

struct job_offer {
    const char *job, *name;
    int tier, level, jp, jp_to_next_level;
    bool is_open;
    struct requirement_view requires;
    struct stats after;
    struct kit_change change;
    struct lesson_offer *lessons;
    int lesson_count;
};

struct ring_offer {
    int slot;
    const char *ring; /* NULL empties the slot */
    struct stats after;
};

struct golem_offers {
    int golem;
    struct job_offer *jobs;
    struct ring_offer *rings;
    int job_count, ring_count;
};

/* golem.options */
struct golem_options_view {
    struct golem_offers *golems;
    int golem_count;
};
extern const struct field golem_options_view_fields[];

struct gear_offer {
    enum gear_slot slot;
    const char *name, *description;
    int level, worn, price, resale, cost, golem;
    enum workshop_refusal refusal;
    struct stats before, after;
};

struct fitting_view {
    int golem, slot;
    struct stats before, after;
};

struct ware_offer {
    const char *item, *name, *description;
    int price, resale, held, max_held;
    struct requirement_view requires;
    enum workshop_refusal refusal;
    struct fitting_view *fittings; /* only a ring has them */
    int fitting_count;
};

/* shop.list */
struct shop_view {
    int gold, level;
    struct gear_offer *gear;
    struct ware_offer *consumables, *rings;
    int gear_count, consumable_count, ring_count;
};
extern const struct field shop_view_fields[];

/* hall.list and golem.retire; the latest comes first */
struct hall_view {
    struct ancestor *golems; /* with each `core` in whole points */
    int count;
};
extern const struct field hall_view_fields[];

struct form_offer {
    const char *form, *name, *job;
    struct requirement_view requires;
    enum workshop_refusal refusal;
    struct stats stats;
    struct word_list jobs, abilities;
};

/* foundry.list */
struct foundry_view {
    int level, berths;
    struct hall_view hall;
    struct form_offer *forms;
    int form_count;
};
extern const struct field foundry_view_fields[];

struct medal_view {
    const char *name;
    bool is_earned;
};

struct stage_offer {
    const char *stage, *name;
    bool is_open, is_cleared, is_side_quest;
    struct requirement_view requires;
    int standing; /* that a side quest earns */
    struct medal_view medals[BATTLE_MAX_MEDALS];
    int medal_count;
};

struct stage_offers {
    struct stage_offer *each;
    int count;
};

/* campaign.get */
struct campaign_view {
    const char *next_stage; /* or NULL */
    bool is_finished;
    struct stage_offers stages;
};
extern const struct field campaign_view_fields[];

struct feature_view {
    enum feature_kind feature;
    const char *name, *description;
    bool is_open;
    struct requirement_view requires;
};

/* estate.get */
struct estate_view {
    struct feature_view *features;
    int feature_count;
    struct benefits benefits;
    int perk_points, upkeep, upkeep_limit_percent, errand_places, errand_places_taken, cores;
};
extern const struct field estate_view_fields[];

struct errand_offer {
    const char *errand, *name, *description;
    const char *guild, *keepsake; /* or NULL */
    int battles, fee, gold_percent, xp_percent, jp_percent, standing;
    struct requirement_view requires;
    enum workshop_refusal refusal;
};

struct errand_offers {
    int golem;
    struct errand_offer *errands;
    int errand_count;
};

/* errand.list */
struct errands_view {
    int places, places_taken, keepsake_battles;
    struct errand_offers *golems;
    int golem_count;
};
extern const struct field errands_view_fields[];

struct boon_offer {
    const char *id, *name, *description;
    const char *guild, *knack; /* or NULL */
    int price;
    bool is_owned;
    struct benefits benefits;
    struct word_list forms; /* that it opens */
    struct requirement_view requires;
    enum workshop_refusal refusal;
};

/* perk.list, and upgrade.list, which has no points */
struct boons_view {
    int points, reset_price;
    struct boon_offer *boons;
    int boon_count;
};
extern const struct field perks_view_fields[];
extern const struct field upgrades_view_fields[];

struct rank_lesson_view {
    const char *id, *name, *job;
};

struct rank_view {
    const char *name;
    int standing;
    struct benefits benefits;
    struct rank_lesson_view *lessons; /* that it opens, as it does `jobs` */
    int lesson_count;
    struct word_list jobs;
};

struct guild_view {
    const char *guild, *name, *description;
    int standing, rank;
    struct rank_view *ranks;
    int rank_count;
    struct stage_offers quests;
};

/* guild.list */
struct guilds_view {
    struct guild_view *guilds;
    int guild_count;
};
extern const struct field guilds_view_fields[];
