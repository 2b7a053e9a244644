/* Finds definitions by kind and id, and keeps track of which ones are used. */
#include "common/codec/battle/catalogue.h"

#include <string.h>

#include "common/base/memory.h"

#define KIND(type, singular, plural)                                                   \
    {                                                                                  \
#singular, #plural, sizeof(type), offsetof(struct battle_definitions, plural), \
            offsetof(struct battle_definitions, singular##_count)                      \
    }

static const struct {
    const char *noun;
    const char *plural;
    size_t size;
    size_t array_offset;
    size_t count_offset;
} kinds[DEFINITION_KIND_COUNT] = {
    [DEFINITION_ELEMENT] = KIND(struct element, element, elements),
    [DEFINITION_STATUS] = KIND(struct status, status, statuses),
    [DEFINITION_TERRAIN] = KIND(struct terrain, terrain, terrains),
    [DEFINITION_ABILITY] = KIND(struct ability, ability, abilities),
    [DEFINITION_ITEM] = KIND(struct item, item, items),
    [DEFINITION_TECH] = KIND(struct tech, tech, techs),
    [DEFINITION_SHEET] = KIND(struct unit_sheet, sheet, sheets),
};

_Static_assert(offsetof(struct element, id) + offsetof(struct status, id) +
                       offsetof(struct terrain, id) + offsetof(struct ability, id) +
                       offsetof(struct item, ability) + offsetof(struct tech, ability) +
                       offsetof(struct unit_sheet, id) ==
                   0,
               "definition_id reads the first member");

const char *definition_noun(enum definition_kind kind)
{
    return kinds[kind].noun;
}

const char *definition_plural(enum definition_kind kind)
{
    return kinds[kind].plural;
}

struct catalogue_shelf catalogue_shelf(const struct battle_definitions *all,
                                       enum definition_kind kind)
{
    struct catalogue_shelf shelf = {.size = kinds[kind].size};
    memcpy((void *)&shelf.first, (const char *)all + kinds[kind].array_offset, sizeof shelf.first);
    memcpy(&shelf.count, (const char *)all + kinds[kind].count_offset, sizeof shelf.count);
    return shelf;
}

void *catalogue_allocate(struct battle_definitions *all, enum definition_kind kind, int count,
                         struct region *region)
{
    void *first = region_allocate(region, (size_t)count * kinds[kind].size);
    memcpy((char *)all + kinds[kind].array_offset, (const void *)&first, sizeof first);
    memcpy((char *)all + kinds[kind].count_offset, &count, sizeof count);
    return first;
}

const void *shelf_find(struct catalogue_shelf shelf, const char *id)
{
    for (int index = 0; index < shelf.count; index++) {
        const char *candidate = definition_id(shelf_at(shelf, index));
        if (candidate[0] == id[0] && strcmp(candidate, id) == 0) {
            return shelf_at(shelf, index);
        }
    }
    return NULL;
}

bool usage_has(const struct usage *usage, enum definition_kind kind, const void *definition)
{
    for (size_t index = 0; index < usage->count; index++) {
        if (usage->used[index].definition == definition && usage->used[index].kind == kind) {
            return true;
        }
    }
    return false;
}

void usage_note(struct usage *usage, enum definition_kind kind, const void *definition)
{
    if (usage_has(usage, kind, definition)) {
        return;
    }
    if (usage->count == usage->capacity) {
        usage->capacity = 2 * usage->capacity + 64;
        usage->used = memory_resize_array(usage->used, usage->capacity, sizeof *usage->used);
    }
    usage->used[usage->count++] = (struct used_definition){kind, definition};
}

void usage_free(struct usage *usage)
{
    free(usage->used);
    *usage = (struct usage){0};
}
