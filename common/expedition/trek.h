/* The small steps that the files of this folder share. Private to it. */
#pragma once

#include "common/expedition/expedition.h"

/* Visits the index of each member who is in the party and present. */
#define EACH_PRESENT(member, trek)                               \
    for (int member = trek_next_present(trek, 0); (member) >= 0; \
         (member) = trek_next_present(trek, (member) + 1))

int trek_next_present(const struct trek *trek, int from);

static inline const struct area *trek_area(const struct trek *trek)
{
    return dungeon_area_at(&trek->content->dungeon, trek->expedition->depth);
}

static inline struct dice trek_dice(const struct trek *trek)
{
    return dice_seeded(&trek->expedition->seed);
}

/* Adds an entry to the log. `type` is one of the protocol's words. */
void trek_tell(const struct trek *trek, const char *type, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Counts a deed for one member, and pays the quests that it completes. */
void trek_count_deed(const struct trek *trek, int member, enum deed deed, const char *target,
                     int amount);

/* The member's record of a golem, or NULL. */
struct wear *trek_find_wear(const struct trek *trek, int member, int64_t golem);

/* What is missing of one maximum, as the same share of another, and at most `most`. */
int wear_rescale(int missing, int old_full, int new_full, int most);

/* The golem that wears it, or NULL if that has been scrapped or sleeps. */
struct golem *trek_golem(const struct trek *trek, int member, const struct wear *wear);

/* The name of a ring, a consumable or a piece of gear, as that player would get it. The caller
 * frees it. */
MUST_USE char *loot_name(const struct catalogue *catalogue, const struct golemist *golemist,
                         struct loot loot);

/* How many of a consumable the member can use: what was packed, if it is still in the bag. */
int trek_supply(const struct trek *trek, int member, const char *id);

/* finds.c: what the party comes across. */
void trek_open_chest(const struct trek *trek, int depth);
void trek_read_curio(const struct trek *trek, const struct curio *curio);
bool trek_open_tombstones(const struct trek *trek); /* false if there were none here */

/* party.c: puts a fresh party on the road; leaves what a member carries in a tombstone here; and
 * does that as it takes them off the road. */
MUST_USE bool trek_pack(const struct trek *trek);
void trek_drop_haul(const struct trek *trek, int member);
void trek_bury(const struct trek *trek, int member, enum parting parting);

/* encounter.c: stops the party, to decide about it; and carries out what was decided. */
void trek_meet(const struct trek *trek, const struct pack *pack, const struct thing *thing,
               bool is_ambush);
void trek_answer_encounter(const struct trek *trek, enum vote vote);
void trek_end_encounter(const struct trek *trek, bool is_gone);

/* walk.c: takes the party to a new floor, at the expedition's depth; and puts a question. */
void trek_arrive(const struct trek *trek);
void trek_ask(const struct trek *trek, enum expedition_question question);
