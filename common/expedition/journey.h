/* The small steps that the files of this folder share. Private to it. */
#pragma once

#include "common/expedition/expedition.h"

/* Visits the index of each member who is in the party and present. */
#define EACH_PRESENT(member, journey)                                  \
    for (int member = journey_next_present(journey, 0); (member) >= 0; \
         (member) = journey_next_present(journey, (member) + 1))

int journey_next_present(const struct journey *journey, int from);

static inline const struct area *journey_area(const struct journey *journey)
{
    return dungeon_area_at(&journey->content->dungeon, journey->expedition->depth);
}

static inline struct dice journey_dice(const struct journey *journey)
{
    return dice_seeded(&journey->expedition->seed);
}

static inline struct ascension journey_rules(const struct journey *journey)
{
    return dungeon_rules_at(&journey->content->dungeon, journey->expedition->ascension);
}

/* That share of what a chest of this floor holds. */
static inline int journey_gold(const struct journey *journey, int percent)
{
    return area_gold_at(journey_area(journey), journey->expedition->depth, percent);
}

/* Adds an entry to the log. */
void journey_tell(const struct journey *journey, enum tiding type, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Counts a deed for one member, and pays the quests that it completes. */
void journey_count_deed(const struct journey *journey, int member, enum deed deed,
                        const char *target, int amount);

/* The member's record of a golem, or NULL. */
struct wear *journey_find_wear(const struct journey *journey, int member, int64_t golem);

/* What is missing of one maximum, as the same share of another, and at most `most`. */
int wear_rescale(int missing, int old_full, int new_full, int most);

/* The golem that wears it, or NULL if that has been scrapped or sleeps. */
struct golem *journey_golem(const struct journey *journey, int member, const struct wear *wear);

/* The name of a ring, a consumable or a piece of gear, as that player would get it. The caller
 * frees it. */
MUST_USE char *loot_name(const struct catalogue *catalogue, const struct golemist *golemist,
                         struct loot loot);

/* How many of a consumable the member can use: what was packed, if it is still in the bag. */
int journey_supply(const struct journey *journey, int member, const char *id);

/* finds.c: what the party comes across. */
void journey_open_chest(const struct journey *journey, int depth);
void journey_read_curio(const struct journey *journey, const struct curio *curio);
bool journey_open_tombstones(const struct journey *journey); /* false if there were none here */

/* offers.c: gives a member a choice of relics, and all who are present a landmark's. */
void journey_offer_relics(const struct journey *journey, int member, bool is_rare);
void journey_enter_landmark(const struct journey *journey, const struct landmark *landmark);

/* What a landmark's gain of HP or MP comes to at this ascension. A loss is unchanged. */
int journey_healing(const struct journey *journey, int percent);

/* Gives each of a member's golems those shares of its full HP and MP, or takes them. */
void journey_restore(const struct journey *journey, int member, int hp_percent, int mp_percent);

/* stocking.c: fills the rooms of a floor that has just been generated. */
void journey_stock_floor(const struct journey *journey);

/* fight_plan.c: lays out the fight with the pack that has been met. It points to `map`. */
void journey_plan_fight(const struct journey *journey, struct named_map *map, struct fight *fight);

/* daily.c: a seed for one topic, from which the others cannot be told. */
uint64_t seed_for(uint64_t seed, int64_t topic);

/* setting_out.c: puts a fresh party on the road; leaves what a member carries in a tombstone here;
 * and does that as it takes them off the road. */
MUST_USE bool journey_pack(const struct journey *journey);
void journey_drop_haul(const struct journey *journey, int member);
void journey_bury(const struct journey *journey, int member, enum parting parting);

/* encounter.c: stops the party, to decide about it; and carries out what was decided. */
void journey_meet(const struct journey *journey, const struct pack *pack,
                  const struct thing *thing);
void journey_answer_encounter(const struct journey *journey, enum vote vote);
void journey_end_encounter(const struct journey *journey, bool is_gone);

/* walk.c: takes the party to a new floor, at the expedition's depth; and puts a question. */
void journey_arrive(const struct journey *journey);
void journey_ask(const struct journey *journey, enum expedition_question question);
