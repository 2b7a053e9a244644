/* Checks that every id in the content names something, and names one thing only. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/content/draft.h"

/* Loot is a ring, a consumable or level gear. */
#define LOOT "rings"

/* A member that holds ids. Its path runs from an entry, through arrays without naming them. */
struct reference {
    const char *section;
    const char *path;
    const char *target;
};

/* clang-format off */
#define ABILITY_REFERENCES(section) \
    {section, ".element", "elements"}, \
    {section, ".effects.status", "statuses"}, \
    {section, ".effects.sheet", "enemies"}, \
    {section, ".effects.terrain", "terrains"}
/* clang-format on */

static const struct reference references[] = {
    ABILITY_REFERENCES("abilities"),
    ABILITY_REFERENCES("items"),
    ABILITY_REFERENCES("techs"),
    {"techs", ".parts", "abilities"},
    {"terrains", ".status", "statuses"},
    {"enemies", ".element", "elements"},
    {"enemies", ".attack", "abilities"},
    {"enemies", ".abilities", "abilities"},
    {"enemies", ".phases.element", "elements"},
    {"enemies", ".phases.opening", "abilities"},
    {"enemies", ".phases.abilities", "abilities"},
    {"forms", ".element", "elements"},
    {"forms", ".job", "jobs"},
    {"forms", ".gifts", "abilities"},
    {"jobs", ".attack", "abilities"},
    {"jobs", ".lessons.ability", "abilities"},
    {"jobs", ".lessons.boost", "boosts"},
    {"consumables", ".grades.item", "items"},
    {"stages", ".chapter", "chapters"},
    {"stages", ".map", "maps"},
    {"stages", ".prizes.id", LOOT},
    {"stages", ".chest.id", LOOT},
    {"stages", ".fights.map", "maps"},
    {"stages", ".fights.enemies.enemy", "enemies"},
    {"game", ".form", "forms"},
    {"game", ".job", "jobs"},
    {"game", ".gifts", "abilities"},
    {"game", ".id", LOOT},
};

/* A visit to every value of one entry. */
struct visit {
    struct draft *draft;
    struct entry entry;
    struct buffer place; /* ".lessons[2].ability" */
    struct buffer path;  /* ".lessons.ability" */
};

static bool is_listed(const struct draft *draft, const char *section, const char *id)
{
    return draft_find(json_get(draft->root, section), id) != NULL;
}

static bool is_supply(const struct draft *draft, const char *id)
{
    return gear_find_slot(id) != GEAR_SLOT_COUNT || is_listed(draft, "consumables", id);
}

static void check_id(struct visit *visit, const char *section, const char *id)
{
    struct draft *draft = visit->draft;
    bool is_loot = strcmp(section, LOOT) == 0;
    if (is_listed(draft, section, id) || (is_loot && is_supply(draft, id)))
        return;
    char *cause = draft_describe_unknown(draft->root, section, id);
    char *other = is_loot ? draft_describe_unknown(draft->root, "consumables", id) : NULL;
    draft_fault(draft, visit->entry, "%s: %s%s%s.", buffer_text(&visit->place), cause,
                is_loot ? ", and " : "", is_loot ? other : "");
    free(other);
    free(cause);
}

static bool is_safe_text(const char *text)
{
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text)) {
        if (!text_character_is_safe(character))
            return false;
    }
    return true;
}

static void check_text(struct visit *visit, const char *text)
{
    if (!is_safe_text(text)) {
        draft_fault(visit->draft, visit->entry, "%s: holds a line break or control character.",
                    buffer_text(&visit->place));
        return;
    }
    for (size_t i = 0; i < COUNT_OF(references); i++) {
        if (strcmp(references[i].path, buffer_text(&visit->path)) == 0 &&
            strcmp(references[i].section, visit->entry.section) == 0)
            check_id(visit, references[i].target, text);
    }
}

/* Two members are tables with ids for keys or values, which no fixed path can name. */
static void check_table_member(struct visit *visit, const char *table, const struct json *member)
{
    if (table == NULL || json_key(member) == NULL)
        return;
    if (strcmp(table, "against") == 0)
        check_id(visit, "elements", json_key(member));
    else if (strcmp(table, "legend") == 0)
        check_id(visit, "terrains", json_string(member, ""));
}

static void visit_value(struct visit *visit, const struct json *value)
{
    if (json_type(value) == JSON_STRING)
        check_text(visit, json_string(value, ""));
    size_t place_length = visit->place.length;
    size_t path_length = visit->path.length;
    int index = 0;
    JSON_EACH (child, value) {
        if (json_key(child) != NULL) {
            buffer_format(&visit->place, ".%s", json_key(child));
            buffer_format(&visit->path, ".%s", json_key(child));
        } else {
            buffer_format(&visit->place, "[%d]", index++);
        }
        check_table_member(visit, json_key(value), child);
        visit_value(visit, child);
        buffer_set_length(&visit->place, place_length);
        buffer_set_length(&visit->path, path_length);
    }
}

/* The Workshop finds lessons, and wares, by id alone. */
static void check_unique(struct draft *draft, struct entry entry, const struct json *value)
{
    if (draft_find(json_get(draft->root, entry.section), entry.id) != value)
        draft_fault(draft, entry, ": is defined twice.");
    if (strcmp(entry.section, "boosts") == 0 && is_listed(draft, "abilities", entry.id))
        draft_fault(draft, entry, ": has the id of an ability.");
    if (strcmp(entry.section, "rings") == 0 && is_supply(draft, entry.id))
        draft_fault(draft, entry, ": has the id of a consumable or of level gear.");
    if (strcmp(entry.section, "consumables") == 0 && gear_find_slot(entry.id) != GEAR_SLOT_COUNT)
        draft_fault(draft, entry, ": has the id of level gear.");
}

void draft_check_references(struct draft *draft)
{
    struct visit visit = {.draft = draft};
    JSON_EACH (section, draft->root) {
        bool is_list = json_type(section) == JSON_ARRAY;
        JSON_EACH (value, section) {
            const char *id = is_list ? json_get_string(value, "id", NULL) : json_key(value);
            if (id == NULL)
                continue;
            visit.entry = (struct entry){json_key(section), id};
            if (is_list)
                check_unique(draft, visit.entry, value);
            visit_value(&visit, value);
        }
    }
    buffer_free(&visit.place);
    buffer_free(&visit.path);
}
