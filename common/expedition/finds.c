/* What the party comes across. Everyone who is present gets their own. */
#include <stdlib.h>

#include "common/expedition/trek.h"

static int chest_luck(const struct trek *trek, int member)
{
    const struct delver *delver = &trek->expedition->members[member];
    int percent = 0;
    for (int i = 0; i < delver->golem_count; i++) {
        const struct golem *golem = trek_golem(trek, member, &delver->golems[i]);
        for (int slot = 0; golem != NULL && slot < GOLEM_RING_SLOTS; slot++) {
            const struct ring *ring =
                catalogue_find_ring(&trek->content->catalogue, golem->rings[slot]);
            percent += ring != NULL ? ring->chest_percent : 0;
        }
    }
    return percent;
}

void trek_open_chest(const struct trek *trek, int depth)
{
    const struct area *area = dungeon_area_at(&trek->content->dungeon, depth);
    EACH_PRESENT(member, trek)
    {
        struct delver *delver = &trek->expedition->members[member];
        struct chest chest =
            area_roll_chest(area, depth, chest_luck(trek, member), trek_dice(trek));
        haul_add_gold(&delver->haul, chest.gold);
        if (chest.loot.id != NULL && haul_add_loot(&delver->haul, chest.loot)) {
            char *name =
                loot_name(&trek->content->catalogue, trek->travellers[member].golemist, chest.loot);
            trek_tell(trek, "chest", "A chest! %s finds %d gold and %s.", delver->name, chest.gold,
                      name);
            free(name);
        } else {
            trek_tell(trek, "chest", "A chest! %s finds %d gold.", delver->name, chest.gold);
        }
        trek_count_deed(trek, member, DEED_CHEST, NULL, 1);
    }
}

void trek_read_curio(const struct trek *trek, const struct curio *curio)
{
    trek_tell(trek, "curio", "%s: %s", curio->name, curio->description);
    EACH_PRESENT(member, trek)
    {
        struct delver *delver = &trek->expedition->members[member];
        for (int i = 0; curio->heals && i < delver->golem_count; i++)
            delver->golems[i] = (struct wear){.golem = delver->golems[i].golem};
        trek_count_deed(trek, member, DEED_CURIO, curio->id, 1);
    }
}

bool trek_open_tombstones(const struct trek *trek)
{
    struct expedition *expedition = trek->expedition;
    bool found_any = false;
    EACH_PRESENT(member, trek)
    {
        struct delve_journal *journal = trek->travellers[member].journal;
        const struct tombstone *tombstone = NULL;
        while ((tombstone = delve_journal_find_tombstone(journal, expedition->depth,
                                                         expedition->place)) != NULL) {
            trek_tell(trek, "tombstone", "%s wins back a tombstone, with %d gold in it.",
                      expedition->members[member].name, tombstone->haul.gold);
            delve_journal_unbury(journal, tombstone, &expedition->members[member].haul);
            trek_count_deed(trek, member, DEED_TOMBSTONE, NULL, 1);
            found_any = true;
        }
    }
    return found_any;
}
