/* Looks definitions up by id, and reads the element table. */
#include "common/rules/battle/definitions.h"

#include <stddef.h>
#include <string.h>

#include "common/rules/battle/knack.h"

/* Every definition begins with its id, so one search serves them all. */
_Static_assert(offsetof(struct element, id) == 0 && offsetof(struct status, id) == 0 &&
                   offsetof(struct terrain, id) == 0 && offsetof(struct ability, id) == 0 &&
                   offsetof(struct item, ability) == 0 && offsetof(struct tech, ability) == 0 &&
                   offsetof(struct unit_sheet, id) == 0 && offsetof(struct knack, ability) == 0,
               "a definition must begin with its id");

static const void *find(const void *definitions, int count, size_t size, const char *id)
{
    for (int i = 0; i < count; i++) {
        const void *definition = (const char *)definitions + (size_t)i * size;
        if (strcmp(*(const char *const *)definition, id) == 0)
            return definition;
    }
    return NULL;
}

const struct status *definitions_find_status(const struct battle_definitions *all, const char *id)
{
    return find(all->statuses, all->status_count, sizeof *all->statuses, id);
}

const struct terrain *definitions_find_terrain(const struct battle_definitions *all, const char *id)
{
    return find(all->terrains, all->terrain_count, sizeof *all->terrains, id);
}

const struct ability *definitions_find_ability(const struct battle_definitions *all, const char *id)
{
    return find(all->abilities, all->ability_count, sizeof *all->abilities, id);
}

const struct item *definitions_find_item(const struct battle_definitions *all, const char *id)
{
    return find(all->items, all->item_count, sizeof *all->items, id);
}

const struct tech *definitions_find_tech(const struct battle_definitions *all, const char *id)
{
    return find(all->techs, all->tech_count, sizeof *all->techs, id);
}

const struct unit_sheet *definitions_find_sheet(const struct battle_definitions *all,
                                                const char *id)
{
    return find(all->sheets, all->sheet_count, sizeof *all->sheets, id);
}

const struct knack *definitions_find_knack(const struct battle_definitions *all, const char *id)
{
    return find(all->knacks, all->knack_count, sizeof *all->knacks, id);
}

int element_percent(const struct element *attack, const struct element *defender)
{
    for (int i = 0; attack && i < attack->matchup_count; i++)
        if (attack->matchups[i].against == defender)
            return attack->matchups[i].percent;
    return 100;
}

const struct effect *ability_find_effect(const struct ability *ability, enum effect_kind kind)
{
    for (int i = 0; i < ability->effect_count; i++)
        if (ability->effects[i].kind == kind)
            return &ability->effects[i];
    return NULL;
}
