/* All that one player owns. Read it freely, and change it through the functions of this folder.
 *
 * It names content by id, so what the present content lacks is kept, asleep, until it is back. Its
 * lists are allocated at their exact size, which keeps thousands of Golemists small. */
#pragma once

#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/text.h"
#include "common/rules/workshop/catalogue.h"

struct job_record {
    char id[WORKSHOP_ID_SIZE];
    int jp_earned;
};

/* An ability, boost or skill that a golem knows. The JP left in a job is never stored: it is what
 * the job earned less what these cost, so the two cannot disagree. */
struct learned {
    char id[WORKSHOP_ID_SIZE];
    int jp_paid;  /* 0 for a gift */
    uint8_t job;  /* the index of the job record that paid */
    uint8_t kind; /* an enum lesson_kind */
};

/* The present round of an errand, and what it has gathered so far. */
struct errand_progress {
    char id[WORKSHOP_ID_SIZE]; /* "" at home, as a golem of the party always is */
    int battles;
    int gold;
    int xp;
    int jp;
};

/* What is left of the knack that a golem brought home. */
struct keepsake {
    char errand[WORKSHOP_ID_SIZE]; /* "" once it is used up */
    int battles;
};

struct saved_loadout {
    char name[NAME_SIZE];
    char job[WORKSHOP_ID_SIZE];
    struct loadout loadout;
};

struct golem {
    int id; /* unique within its Golemist, and never reused */
    char name[NAME_SIZE];
    char form[WORKSHOP_ID_SIZE];
    char job[WORKSHOP_ID_SIZE];
    char rings[GOLEM_RING_SLOTS][WORKSHOP_ID_SIZE]; /* "" is an empty slot */
    int gear[GEAR_SLOT_COUNT];                      /* levels */
    int level;
    int xp; /* towards the next level */
    int battles;
    int age;
    int fatigue;
    int restorations;
    int generation;                  /* 1, or for an heir one more than its ancestor's */
    struct stats heritage;           /* from a core, in hundredths */
    char heirloom[WORKSHOP_ID_SIZE]; /* the ability from that core, or "" */
    struct errand_progress errand;
    struct keepsake keepsake;
    char oil[WORKSHOP_ID_SIZE]; /* or "" */
    struct loadout loadout;
    int saved_count;
    int job_count;
    int learned_count;
    struct job_record *jobs;
    struct learned *learned;
    struct saved_loadout *saved;
};

struct tag {
    char word[WORKSHOP_TAG_SIZE];
};

/* Consumables, or rings that nobody wears. */
struct stack {
    char id[WORKSHOP_ID_SIZE];
    int count; /* at least 1 */
};

struct guild_standing {
    char guild[WORKSHOP_ID_SIZE];
    int points;
};

/* A golem in the hall. Once an heir has taken its core, the core's members are zero. */
struct ancestor {
    int id; /* the one that it had in life */
    char name[NAME_SIZE];
    char form[WORKSHOP_ID_SIZE];
    int level;
    int battles;
    int generation;
    bool has_core;
    struct stats core;                                    /* in hundredths */
    char abilities[CORE_MAX_ABILITIES][WORKSHOP_ID_SIZE]; /* the dearest first */
    int ability_count;
};

struct golemist {
    int gold;
    int battles;
    int last_golem_id;
    int golem_count; /* at least 1 */
    int party_count; /* at least 1 */
    int tag_count;
    int stack_count;
    int standing_count;
    int ancestor_count;
    int party[GOLEMIST_MAX_PARTY]; /* golem ids, in order */
    struct golem *golems;          /* oldest first; forging and scrapping move them in memory */
    struct tag *tags;
    struct stack *stacks;
    struct guild_standing *standings;
    struct ancestor *hall; /* in the order of their ends */
    struct team *team;     /* for ranked play; NULL until they have built one */
};

/* A new Golemist with the catalogue's starters. Release it, and a copy, with golemist_free. */
MUST_USE struct golemist *golemist_create(const struct catalogue *catalogue);
MUST_USE struct golemist *golemist_copy(const struct golemist *golemist);
void golemist_free(struct golemist *golemist);

/* Exchanges the contents of two Golemists, so that pointers to either stay good. */
void golemist_swap(struct golemist *one, struct golemist *other);

/* The golem with that id, or NULL. Like strchr, it serves those who read and those who change. */
struct golem *golemist_find_golem(const struct golemist *golemist, int64_t id);

/* The golem's place in the party, from 0, or -1 on the bench. */
int golemist_party_place(const struct golemist *golemist, int golem_id);

/* The level of the best golem, living or in the hall, which is also the shop's. */
int golemist_level(const struct golemist *golemist);

bool golemist_has_tag(const struct golemist *golemist, const char *tag);

/* How many of a consumable or spare ring are held. */
int golemist_held(const struct golemist *golemist, const char *id);

int golemist_standing(const struct golemist *golemist, const char *guild_id);

/* The golem in the hall that had this id, or NULL. */
struct ancestor *golemist_find_ancestor(const struct golemist *golemist, int64_t id);
bool ancestor_remembers(const struct ancestor *ancestor, const char *ability_id);

bool golem_knows(const struct golem *golem, const char *id);
int golem_jp_earned(const struct golem *golem, const char *job_id);
int golem_jp_left(const struct golem *golem, const char *job_id);

/* The building blocks of the rules. They check no rule, and
 * those that can fail do so at a limit, changing nothing. */

/* Adds a zeroed golem, of which there must be fewer than GOLEMIST_MAX_GOLEMS. */
struct golem *golemist_append_golem(struct golemist *golemist);
void golemist_remove_golem(struct golemist *golemist, struct golem *golem);

/* Frees the lists of a golem that is no Golemist's. */
void golem_release(struct golem *golem);

/* True if the tag is new, and there was room for it. */
bool golemist_add_tag(struct golemist *golemist, const char *tag);
void golemist_remove_tag(struct golemist *golemist, const char *tag);

/* False when there is no room for another guild. */
bool golemist_set_standing(struct golemist *golemist, const char *guild_id, int points);

/* Adds a zeroed ancestor. A full hall forgets its earliest, sparing those with a core if it can. */
struct ancestor *golemist_append_ancestor(struct golemist *golemist);

/* Adds what fits under GOLEMIST_MAX_GOLD, and returns that amount. */
int golemist_add_gold(struct golemist *golemist, int64_t gold);

/* Sets a stack's count, from 0 to STACK_MAX_COUNT. False when there is no room for a new kind. */
bool golemist_set_held(struct golemist *golemist, const char *id, int count);

/* The golem's record of a job, begun if need be. NULL when there is no room for another. */
struct job_record *golem_job_record(struct golem *golem, const char *job_id);

bool golem_add_learned(struct golem *golem, const char *job_id, const char *id,
                       enum lesson_kind kind, int jp_paid);
