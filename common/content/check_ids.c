/* Checks that every id in the content names one thing, and that its text is fit for a terminal. */
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/content/references.h"

static bool is_listed(const struct draft *draft, const char *section, const char *id)
{
    return draft_find(json_get(draft->root, section), id) != NULL;
}

static bool is_supply(const struct draft *draft, const char *id)
{
    return gear_find_slot(id) != GEAR_SLOT_COUNT || is_listed(draft, "consumables", id);
}

bool draft_knows_id(const struct draft *draft, const char *target, const char *id)
{
    return strcmp(target, "loot") == 0 ? is_listed(draft, "rings", id) || is_supply(draft, id)
                                       : is_listed(draft, target, id);
}

static void check_id(void *context, const struct position *position, const char *target,
                     const char *id)
{
    struct draft *draft = context;
    bool is_loot = strcmp(target, "loot") == 0;
    const char *section = is_loot ? "rings" : target;
    if (draft_knows_id(draft, target, id))
        return;
    char *cause = draft_describe_unknown(draft->root, section, id);
    char *other = is_loot ? draft_describe_unknown(draft->root, "consumables", id) : NULL;
    draft_fault(draft, position->entry, "%s: %s%s%s.", buffer_text(&position->place), cause,
                is_loot ? ", and " : "", is_loot ? other : "");
    free(other);
    free(cause);
}

static void check_text(void *context, const struct position *position, const char *text)
{
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text)) {
        if (!text_character_is_safe(character)) {
            draft_fault(context, position->entry, "%s: holds a line break or control character.",
                        buffer_text(&position->place));
            return;
        }
    }
}

/* The lists that are searched together, by id alone. */
static const struct {
    const char *section;
    const char *other;
    const char *what;
} shared_ids[] = {
    {"boosts", "abilities", "an ability"},    {"skills", "abilities", "an ability"},
    {"skills", "boosts", "a boost"},          {"techs", "abilities", "an ability"},
    {"rings", "consumables", "a consumable"}, {"side_quests", "stages", "a stage"},
};

static void check_unique(void *context, const struct position *position)
{
    struct draft *draft = context;
    struct entry entry = position->entry;
    if (json_type(position->trail[0]) != JSON_ARRAY)
        return;
    if (draft_find(position->trail[0], entry.id) != position->trail[1])
        draft_fault(draft, entry, ": is defined twice.");
    for (size_t i = 0; i < COUNT_OF(shared_ids); i++)
        if (strcmp(entry.section, shared_ids[i].section) == 0 &&
            is_listed(draft, shared_ids[i].other, entry.id))
            draft_fault(draft, entry, ": has the id of %s.", shared_ids[i].what);
    bool is_ware = strcmp(entry.section, "rings") == 0 || strcmp(entry.section, "consumables") == 0;
    if (is_ware && gear_find_slot(entry.id) != GEAR_SLOT_COUNT)
        draft_fault(draft, entry, ": has the id of level gear.");
}

void draft_check_references(struct draft *draft)
{
    draft_visit(draft, &(struct content_visitor){check_unique, check_text, check_id, draft});
}
