/* What the party comes across. Everyone who is present gets their own. */
#include <stdlib.h>

#include "common/expedition/journey.h"

#include "common/base/spoken.h"

static int chest_luck(const struct journey *journey, int member)
{
    const struct delver *delver = &journey->expedition->members[member];
    int percent = 0;
    for (int i = 0; i < delver->golem_count; i++) {
        const struct golem *golem = journey_golem(journey, member, &delver->golems[i]);
        for (int slot = 0; golem != NULL && slot < GOLEM_RING_SLOTS; slot++) {
            const struct ring *ring =
                catalogue_find_ring(&journey->content->catalogue, golem->rings[slot]);
            percent += ring != NULL ? ring->chest_percent : 0;
        }
    }
    return percent;
}

void journey_open_chest(const struct journey *journey, int depth)
{
    const struct area *area = dungeon_area_at(&journey->content->dungeon, depth);
    EACH_PRESENT(member, journey)
    {
        struct delver *delver = &journey->expedition->members[member];
        struct chest chest =
            area_roll_chest(area, depth, chest_luck(journey, member), journey_dice(journey));
        haul_add_gold(&delver->haul, chest.gold);
        if (chest.loot.id != NULL && !journey->expedition->is_daily &&
            haul_add_loot(&delver->haul, chest.loot)) {
            char *name = loot_name(&journey->content->catalogue,
                                   journey->travellers[member].golemist, chest.loot);
            journey_tell(journey, TIDING_CHEST, "A chest! %s finds %d gold and %s.", delver->name,
                         chest.gold, spoken_name(name).text);
            free(name);
        } else {
            journey_tell(journey, TIDING_CHEST, "A chest! %s finds %d gold.", delver->name,
                         chest.gold);
        }
        journey_count_deed(journey, member, DEED_CHEST, NULL, 1);
    }
}

void journey_read_curio(const struct journey *journey, const struct curio *curio)
{
    journey_tell(journey, TIDING_CURIO, "%s: %s", curio->name, curio->description);
    EACH_PRESENT(member, journey)
    {
        struct delver *delver = &journey->expedition->members[member];
        for (int i = 0; curio->heals && i < delver->golem_count; i++)
            delver->golems[i] = (struct wear){.golem = delver->golems[i].golem};
        journey_count_deed(journey, member, DEED_CURIO, curio->id, 1);
    }
}

bool journey_open_tombstones(const struct journey *journey)
{
    struct expedition *expedition = journey->expedition;
    bool found_any = false;
    EACH_PRESENT(member, journey)
    {
        struct logbook *journal = journey->travellers[member].journal;
        const struct tombstone *tombstone = NULL;
        while ((tombstone = logbook_find_tombstone(journal, expedition->depth,
                                                   expedition->place)) != NULL) {
            journey_tell(journey, TIDING_TOMBSTONE, "%s wins back a tombstone, with %d gold in it.",
                         expedition->members[member].name, tombstone->haul.gold);
            logbook_unbury(journal, tombstone, &expedition->members[member].haul);
            journey_count_deed(journey, member, DEED_TOMBSTONE, NULL, 1);
            found_any = true;
        }
    }
    return found_any;
}
