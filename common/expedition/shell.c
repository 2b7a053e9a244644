/* Steps, searches and fights in the shell dungeon. */
#include "common/expedition/shell.h"

#include "common/expedition/battle.h"
#include "common/expedition/journey.h"
#include "common/expedition/setting_out.h"

enum {
    PLACES_WITH_CHESTS_PERCENT = 50
};

static void meet(const struct journey *journey, const struct pack *pack, enum vote approach)
{
    journey_meet(journey, pack, NULL);
    journey_answer_encounter(journey, approach);
    if (journey->expedition->state == EXPEDITION_FIGHTING)
        journey_fight_by_itself(journey, POLICY_TACTICAL);
}

static bool leave_home(const struct journey *journey)
{
    struct expedition *expedition = journey->expedition;
    if (!journey_pack(journey))
        return false;
    expedition->state = EXPEDITION_EXPLORING;
    expedition->chest_depth = expedition->curio_depth = 0;
    return true;
}

/* The risk of the way back is the price of what is carried, so a climb that runs none, by force or
 * by skipping levels, takes nothing along. The last step, into home, never has any. */
static void drop_haul_unless_risked(const struct journey *journey, int depth, bool can_be_attacked)
{
    const struct expedition *expedition = journey->expedition;
    int climb = expedition->depth - depth;
    if (haul_is_empty(&expedition->members[0].haul) || climb <= 0 ||
        (climb == 1 && (can_be_attacked || depth == 0)))
        return;
    journey_tell(journey, TIDING_TOMBSTONE,
                 "To slip back unseen, the party must leave its load behind.");
    journey_drop_haul(journey, 0);
}

enum expedition_refusal shell_step(const struct journey *journey, int depth, const char *place,
                                   enum vote approach)
{
    struct expedition *expedition = journey->expedition;
    bool is_home = expedition->state == EXPEDITION_OVER;
    bool can_be_attacked = approach != VOTE_NONE && journey->travellers[0].is_present;
    drop_haul_unless_risked(journey, depth, can_be_attacked);
    if (depth == 0) {
        if (!is_home)
            journey_go_home(journey, 0);
        return EXPEDITION_ACCEPTED;
    }
    if (is_home && !leave_home(journey))
        return EXPEDITION_REFUSED_NO_GOLEMS;
    const struct area *before = journey_area(journey);
    bool is_deeper = depth > expedition->depth;
    expedition->depth = depth;
    text_copy(expedition->place, sizeof expedition->place, place);
    const struct area *area = journey_area(journey);
    if (area != before && is_deeper)
        journey_tell(journey, TIDING_ARRIVED, "Depth %d: %s. %s", depth, area->name,
                     area->description);
    if (can_be_attacked &&
        dungeon_roll_encounter(journey_dice(journey), ++expedition->steps, area->shell_rate))
        meet(journey, area_roll_pack(area, journey_dice(journey)), approach);
    return EXPEDITION_ACCEPTED;
}

static const struct lair *find_lair(const struct journey *journey)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    for (const struct lair *lair = dungeon->lairs; lair < dungeon->lairs + dungeon->lair_count;
         lair++)
        if (lair->depth == journey->expedition->depth && !lair->is_floors_only &&
            logbook_knows_lair(journey->travellers[0].journal, dungeon, lair))
            return lair;
    return NULL;
}

/* The same for a place every time, so that searching it again is no second chance. */
static bool has_chest(const struct expedition *expedition)
{
    uint64_t seed = expedition->salt;
    for (const char *digit = expedition->place; *digit != '\0'; digit++)
        seed = seed * 31 + (unsigned char)*digit;
    return dungeon_roll(dice_seeded(&seed), 100) < PLACES_WITH_CHESTS_PERCENT;
}

static bool find_curios(const struct journey *journey)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct expedition *expedition = journey->expedition;
    bool found_any = false;
    for (int i = 0; expedition->curio_depth < expedition->depth && i < dungeon->curio_count; i++) {
        if (dungeon->curios[i].depth == expedition->depth) {
            journey_read_curio(journey, &dungeon->curios[i]);
            found_any = true;
        }
    }
    expedition->curio_depth = found_any ? expedition->depth : expedition->curio_depth;
    return found_any;
}

/* A depth is only the client's word, so finds must be earned: one chest for a win, and nothing
 * deeper than that win. Otherwise a forced move and a search would be free treasure. */
static bool find_earned(const struct journey *journey)
{
    struct expedition *expedition = journey->expedition;
    bool found_any =
        journey->travellers[0].journal->deepest.depth >= expedition->depth && find_curios(journey);
    if (expedition->chest_depth > 0 && has_chest(expedition)) {
        journey_open_chest(journey, expedition->chest_depth < expedition->depth
                                        ? expedition->chest_depth
                                        : expedition->depth);
        expedition->chest_depth = 0;
        expedition->salt = expedition->seed;
        found_any = true;
    }
    return found_any;
}

void shell_search(const struct journey *journey)
{
    if (journey->expedition->state == EXPEDITION_OVER || !journey->travellers[0].is_present) {
        journey_tell(journey, TIDING_NOTHING, "There is nothing here.");
        return;
    }
    bool found_any = journey_open_tombstones(journey);
    found_any |= find_earned(journey);
    const struct lair *lair = find_lair(journey);
    if (lair != NULL) {
        journey_tell(journey, TIDING_SIGHTED, "%s waits at this depth, for whoever picks a fight.",
                     lair->pack.name);
    } else if (!found_any) {
        journey_tell(journey, TIDING_NOTHING, "There is nothing here.");
    }
}

enum expedition_refusal shell_fight(const struct journey *journey)
{
    if (journey->expedition->state == EXPEDITION_OVER)
        return EXPEDITION_REFUSED_AT_HOME;
    const struct lair *lair = find_lair(journey);
    meet(journey,
         lair != NULL ? &lair->pack : area_roll_pack(journey_area(journey), journey_dice(journey)),
         VOTE_FIGHT);
    return EXPEDITION_ACCEPTED;
}
