/* Steps, searches and fights in the shell dungeon. */
#include "common/expedition/shell.h"

#include "common/expedition/fight.h"
#include "common/expedition/party.h"
#include "common/expedition/trek.h"

enum {
    PLACES_WITH_CHESTS_PERCENT = 50
};

static void meet(const struct trek *trek, const struct pack *pack, enum vote approach)
{
    trek_meet(trek, pack, NULL, false);
    trek_answer_encounter(trek, approach);
    if (trek->expedition->state == EXPEDITION_FIGHTING)
        trek_fight_by_itself(trek);
}

static bool leave_home(const struct trek *trek)
{
    struct expedition *expedition = trek->expedition;
    if (!trek_pack(trek))
        return false;
    expedition->state = EXPEDITION_EXPLORING;
    expedition->chest_depth = expedition->curio_depth = 0;
    return true;
}

/* The risk of the way back is the price of what is carried, so a climb that runs none, by force or
 * by skipping levels, takes nothing along. The last step, into home, never has any. */
static void drop_haul_unless_risked(const struct trek *trek, int depth, bool can_be_attacked)
{
    const struct expedition *expedition = trek->expedition;
    int climb = expedition->depth - depth;
    if (haul_is_empty(&expedition->members[0].haul) || climb <= 0 ||
        (climb == 1 && (can_be_attacked || depth == 0)))
        return;
    trek_tell(trek, "tombstone", "To slip back unseen, the party must leave its load behind.");
    trek_drop_haul(trek, 0);
}

enum expedition_refusal shell_step(const struct trek *trek, int depth, const char *place,
                                   enum vote approach)
{
    struct expedition *expedition = trek->expedition;
    bool is_home = expedition->state == EXPEDITION_OVER;
    bool can_be_attacked = approach != VOTE_NONE && trek->travellers[0].is_present;
    drop_haul_unless_risked(trek, depth, can_be_attacked);
    if (depth == 0) {
        if (!is_home)
            trek_go_home(trek, 0);
        return EXPEDITION_ACCEPTED;
    }
    if (is_home && !leave_home(trek))
        return EXPEDITION_REFUSED_NO_GOLEMS;
    const struct area *before = trek_area(trek);
    bool is_deeper = depth > expedition->depth;
    expedition->depth = depth;
    text_copy(expedition->place, sizeof expedition->place, place);
    const struct area *area = trek_area(trek);
    if (area != before && is_deeper)
        trek_tell(trek, "arrived", "Depth %d: %s. %s", depth, area->name, area->description);
    if (can_be_attacked &&
        dungeon_roll_encounter(trek_dice(trek), ++expedition->steps, area->shell_rate))
        meet(trek, area_roll_pack(area, trek_dice(trek)), approach);
    return EXPEDITION_ACCEPTED;
}

static const struct lair *find_lair(const struct trek *trek)
{
    const struct dungeon *dungeon = &trek->content->dungeon;
    for (const struct lair *lair = dungeon->lairs; lair < dungeon->lairs + dungeon->lair_count;
         lair++)
        if (lair->depth == trek->expedition->depth &&
            delve_journal_knows_lair(trek->travellers[0].journal, dungeon, lair))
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

static bool find_curios(const struct trek *trek)
{
    const struct dungeon *dungeon = &trek->content->dungeon;
    struct expedition *expedition = trek->expedition;
    bool found_any = false;
    for (int i = 0; expedition->curio_depth < expedition->depth && i < dungeon->curio_count; i++) {
        if (dungeon->curios[i].depth == expedition->depth) {
            trek_read_curio(trek, &dungeon->curios[i]);
            found_any = true;
        }
    }
    expedition->curio_depth = found_any ? expedition->depth : expedition->curio_depth;
    return found_any;
}

/* A depth is only the client's word, so finds must be earned: one chest for a win, and nothing
 * deeper than that win. Otherwise a forced move and a search would be free treasure. */
static bool find_earned(const struct trek *trek)
{
    struct expedition *expedition = trek->expedition;
    bool found_any =
        trek->travellers[0].journal->deepest.depth >= expedition->depth && find_curios(trek);
    if (expedition->chest_depth > 0 && has_chest(expedition)) {
        trek_open_chest(trek, expedition->chest_depth < expedition->depth ? expedition->chest_depth
                                                                          : expedition->depth);
        expedition->chest_depth = 0;
        expedition->salt = expedition->seed;
        found_any = true;
    }
    return found_any;
}

void shell_search(const struct trek *trek)
{
    if (trek->expedition->state == EXPEDITION_OVER || !trek->travellers[0].is_present) {
        trek_tell(trek, "nothing", "There is nothing here.");
        return;
    }
    bool found_any = trek_open_tombstones(trek);
    found_any |= find_earned(trek);
    const struct lair *lair = find_lair(trek);
    if (lair != NULL) {
        trek_tell(trek, "sighted", "%s waits at this depth, for whoever picks a fight.",
                  lair->pack.name);
    } else if (!found_any) {
        trek_tell(trek, "nothing", "There is nothing here.");
    }
}

enum expedition_refusal shell_fight(const struct trek *trek)
{
    if (trek->expedition->state == EXPEDITION_OVER)
        return EXPEDITION_REFUSED_AT_HOME;
    const struct lair *lair = find_lair(trek);
    meet(trek, lair != NULL ? &lair->pack : area_roll_pack(trek_area(trek), trek_dice(trek)),
         VOTE_FIGHT);
    return EXPEDITION_ACCEPTED;
}
