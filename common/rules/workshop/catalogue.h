/* All that the Workshop offers, as content describes it. It never changes, and whoever builds it
 * owns it and its strings. Ids, names and descriptions are never NULL. */
#pragma once

#include <stdbool.h>

#include "common/rules/battle/definitions.h"
#include "common/rules/workshop/build.h"
#include "common/rules/workshop/long_game.h"

/* A lasting gain in stats, bought once with JP. */
struct boost {
    const char *id;
    const char *name;
    const char *description;
    struct stats stats;
    int jp_cost;
};

/* A reaction, a passive or a movement skill. Its name and description are its knack's. Here and
 * below, `points` are the price in a ranked team. */
struct skill {
    const char *id;
    const char *name;
    const char *description;
    const struct knack *knack;
    enum loadout_part slot;
    int jp_cost;
    int points;
};

/* A shape that a golem's weapon can have, whatever its level: a Basic Attack in place of the job's,
 * and a knack for its habit, which also gives it its name and description. */
struct weapon {
    const char *id;
    const char *name;
    const char *description;
    const struct knack *knack;
    const struct ability *attack;
    struct word_list requires;
    int points;
};

enum lesson_kind {
    LESSON_ABILITY,
    LESSON_BOOST,
    LESSON_SKILL,
    LESSON_KIND_COUNT
};
extern const char *const lesson_kind_words[];

/* One thing that a job sells: an ability, a boost or a skill, the others being NULL. */
struct lesson {
    const struct ability *ability;
    const struct boost *boost;
    const struct skill *skill;
    struct word_list requires;
};

struct job {
    const char *id;
    const char *name;
    const char *description;
    const char *role; /* "tank", "caster", "healer"... */
    int tier;         /* from 1; places it in the job tree */
    struct word_list requires;
    struct stats stats; /* added while it is the active job */
    const struct ability *attack;
    const struct lesson *lessons;
    int lesson_count;
    int points;
};

struct form {
    const char *id;
    const char *name;
    const char *description;
    const struct element *element; /* NULL: none */
    struct stats base;             /* at level 1 */
    struct stats growth;           /* per level, in hundredths */
    struct word_list tags;
    struct word_list requires;          /* of the Golemist, to forge it */
    const struct job *job;              /* its first, which is always open to it */
    const struct ability *const *gifts; /* known from the forging */
    int gift_count;
    struct word_list portrait, portrait_ascii; /* lines of text */
    int spirit;                                /* what it adds to a golem's cost */
    int points;
};

enum gear_slot {
    GEAR_WEAPON,
    GEAR_ARMOR,
    GEAR_SLOT_COUNT
};
extern const char *const gear_slot_words[]; /* also the gear's ids in the shop */

/* Generic gear by level, such as weapon[5]. Level 0 is bare. */
struct gear {
    const char *name;
    const char *description;
    struct stats growth; /* per level, in hundredths */
    int base_price;      /* the price is base_price + price_per_level x level */
    int price_per_level;
};

struct ring {
    const char *id;
    const char *name;
    const char *description;
    int price; /* 0: found only, neither bought nor sold */
    struct word_list requires;
    struct stats stats;
    struct traits traits;
    int gold_percent;  /* more gold from a battle that its wearer fought */
    int chest_percent; /* added to the chance of a chest, likewise */
    int points;        /* 0: not in ranked play */
};

struct consumable_grade {
    int level; /* the shop level from which this grade replaces the one before */
    int price;
    const struct item *item;
};

/* All that a Golemist holds of a consumable is of the best grade that their level allows: potion[1]
 * becomes potion[5] by itself. */
struct consumable {
    const char *id;
    struct word_list requires;
    int max_held;                          /* 1 to STACK_MAX_COUNT */
    const struct consumable_grade *grades; /* at least one, by rising level and price */
    int grade_count;
};

/* Something given: `amount` of a ring or consumable, or the level gear of level `amount`. */
struct loot {
    const char *id;
    int amount;
};

/* A campaign stage's place in the progress. Winning it gives the tag `cleared_ID`. */
struct milestone {
    const char *id;
    const char *name;
    struct word_list requires;
    struct word_list grants;   /* further tags of a win */
    const struct loot *prizes; /* of the first win */
    int prize_count;
    /* A side quest belongs to a guild, and its first win earns `standing` there. It is no part of
     * the campaign's own line, where `guild` is NULL. */
    const char *guild;
    int standing;
    const char *medal_names[BATTLE_MAX_MEDALS];
    int medal_count;
    bool is_final; /* winning it shows the ending */
};

/* A golem that every new Golemist gets. It knows `gifts` in place of its form's. */
struct starter {
    const char *name;
    struct word_list other_names;
    const struct form *form;
    const struct job *job;
    const struct ability *const *gifts;
    int gift_count;
};

/* A ranked team that anyone can take as it is, or start from. */
struct ready_team {
    const char *id;
    const char *name;
    const char *description;
    struct team team;
};

struct catalogue {
    const struct battle_definitions *definitions;
    const struct form *forms;
    const struct job *jobs; /* at most CATALOGUE_MAX_JOBS */
    const struct boost *boosts;
    const struct skill *skills;
    const struct weapon *weapons;
    const struct ready_team *teams;
    const struct ring *rings;
    const struct consumable *consumables;
    const struct milestone *milestones; /* in campaign order */
    const struct starter *starters;     /* 1 to GOLEMIST_MAX_GOLEMS */
    const struct loot *starting_loot;
    int form_count;
    int job_count;
    int boost_count;
    int skill_count;
    int weapon_count;
    int team_count;
    int ring_count;
    int consumable_count;
    int milestone_count;
    int starter_count;
    int starting_loot_count;
    struct gear gear[GEAR_SLOT_COUNT];
    struct long_game long_game;
    struct word_list starting_tags;
    struct word_list other_tags; /* that other parts of the game give, such as expeditions */
    int starting_gold;
    int party_size;      /* 1 to GOLEMIST_MAX_PARTY */
    int forge_level_gap; /* a new golem starts this far below the Golemist's best, to spare grind */
    int team_budget;     /* the points of a ranked team */
    int golem_budget;    /* the most of them that one golem may take */
};

/* Each returns the entry with that id, or NULL. */
const struct form *catalogue_find_form(const struct catalogue *catalogue, const char *id);
const struct job *catalogue_find_job(const struct catalogue *catalogue, const char *id);
const struct boost *catalogue_find_boost(const struct catalogue *catalogue, const char *id);
const struct skill *catalogue_find_skill(const struct catalogue *catalogue, const char *id);
const struct weapon *catalogue_find_weapon(const struct catalogue *catalogue, const char *id);
const struct ring *catalogue_find_ring(const struct catalogue *catalogue, const char *id);
const struct consumable *catalogue_find_consumable(const struct catalogue *catalogue,
                                                   const char *id);
const struct milestone *catalogue_find_milestone(const struct catalogue *catalogue, const char *id);

/* The consumable of which this battle item is a grade, or NULL. */
const struct consumable *catalogue_consumable_of(const struct catalogue *catalogue,
                                                 const struct item *item);

/* The slot with that id, or GEAR_SLOT_COUNT. */
enum gear_slot gear_find_slot(const char *id);

/* The best grade for a level; the first when the level is below them all. */
const struct consumable_grade *consumable_grade_at(const struct consumable *consumable, int level);

/* A job's lesson by the id of its ability, boost or skill (the kinds share no id), or NULL. */
const struct lesson *job_find_lesson(const struct job *job, const char *id);

enum lesson_kind lesson_kind(const struct lesson *lesson);
const char *lesson_id(const struct lesson *lesson);
const char *lesson_name(const struct lesson *lesson);
int lesson_jp_cost(const struct lesson *lesson);
