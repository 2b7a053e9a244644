/* Checks that every id in the content names something, and names one thing only. The schemas say
 * which values are ids, with "x-refers-to". */
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/content/draft.h"

/* A walk through one entry. */
struct visit {
    struct draft *draft;
    struct entry entry;
    struct buffer place; /* ".lessons[2].ability" */
};

static bool is_listed(const struct draft *draft, const char *section, const char *id)
{
    return draft_find(json_get(draft->root, section), id) != NULL;
}

static bool is_supply(const struct draft *draft, const char *id)
{
    return gear_find_slot(id) != GEAR_SLOT_COUNT || is_listed(draft, "consumables", id);
}

/* The target "loot" is a ring, a consumable or level gear. */
static void check_id(struct visit *visit, const char *target, const char *id)
{
    struct draft *draft = visit->draft;
    bool is_loot = strcmp(target, "loot") == 0;
    const char *section = is_loot ? "rings" : target;
    if (is_listed(draft, section, id) || (is_loot && is_supply(draft, id)))
        return;
    char *cause = draft_describe_unknown(draft->root, section, id);
    char *other = is_loot ? draft_describe_unknown(draft->root, "consumables", id) : NULL;
    draft_fault(draft, visit->entry, "%s: %s%s%s.", buffer_text(&visit->place), cause,
                is_loot ? ", and " : "", is_loot ? other : "");
    free(other);
    free(cause);
}

/* Makes `place` that of a child, and returns the length that undoes it. */
static size_t enter(struct visit *visit, const struct json *child, int index)
{
    size_t length = visit->place.length;
    if (json_key(child) != NULL)
        buffer_format(&visit->place, ".%s", json_key(child));
    else
        buffer_format(&visit->place, "[%d]", index);
    return length;
}

static const char *target_of(const struct json *schema)
{
    return json_get_string(schema, "x-refers-to", NULL);
}

static const struct json *schema_of_member(const struct json *schema, const char *key)
{
    const struct json *listed = json_get(json_get(schema, "properties"), key);
    return listed != NULL ? listed : json_get(schema, "additionalProperties");
}

static void follow(struct visit *visit, const struct json *schema, const struct json *value);

/* The other schemas that this one applies to the same value. */
static void follow_parts(struct visit *visit, const struct json *schema, const struct json *value)
{
    const struct schemas *schemas = visit->draft->schemas;
    const char *name = strrchr(json_get_string(schema, "$ref", ""), '/');
    if (name != NULL)
        follow(visit, schemas_definition(schemas, name + 1), value);
    JSON_EACH (part, json_get(schema, "allOf"))
        follow(visit, part, value);
    const struct json *condition = json_get(schema, "if");
    if (condition != NULL) {
        bool holds = schema_check(schemas, condition, value, NULL);
        follow(visit, json_get(schema, holds ? "then" : "else"), value);
    }
}

static void follow(struct visit *visit, const struct json *schema, const struct json *value)
{
    if (json_type(schema) != JSON_OBJECT)
        return;
    const char *target = target_of(schema);
    if (target != NULL && json_type(value) == JSON_STRING)
        check_id(visit, target, json_string(value, ""));
    follow_parts(visit, schema, value);

    const char *key_target = target_of(json_get(schema, "propertyNames"));
    int index = 0;
    JSON_EACH (child, value) {
        const char *key = json_key(child);
        size_t length = enter(visit, child, index++);
        if (key != NULL && key_target != NULL)
            check_id(visit, key_target, key);
        if (target != NULL && json_type(child) == JSON_STRING)
            check_id(visit, target, json_string(child, ""));
        follow(visit, key != NULL ? schema_of_member(schema, key) : json_get(schema, "items"),
               child);
        buffer_set_length(&visit->place, length);
    }
}

static void check_text(struct visit *visit, const struct json *value)
{
    const char *text = json_string(value, "");
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text)) {
        if (!text_character_is_safe(character)) {
            draft_fault(visit->draft, visit->entry, "%s: holds a line break or control character.",
                        buffer_text(&visit->place));
            return;
        }
    }
    int index = 0;
    JSON_EACH (child, value) {
        size_t length = enter(visit, child, index++);
        check_text(visit, child);
        buffer_set_length(&visit->place, length);
    }
}

/* The lists that are searched together, by id alone. */
static const struct {
    const char *section;
    const char *other;
    const char *what;
} shared_ids[] = {
    {"boosts", "abilities", "an ability"},
    {"techs", "abilities", "an ability"},
    {"rings", "consumables", "a consumable"},
    {"side_quests", "stages", "a stage"},
};

static void check_unique(struct draft *draft, struct entry entry, const struct json *value)
{
    if (draft_find(json_get(draft->root, entry.section), entry.id) != value)
        draft_fault(draft, entry, ": is defined twice.");
    for (size_t i = 0; i < COUNT_OF(shared_ids); i++) {
        if (strcmp(entry.section, shared_ids[i].section) == 0 &&
            is_listed(draft, shared_ids[i].other, entry.id))
            draft_fault(draft, entry, ": has the id of %s.", shared_ids[i].what);
    }
    bool is_ware = strcmp(entry.section, "rings") == 0 || strcmp(entry.section, "consumables") == 0;
    if (is_ware && gear_find_slot(entry.id) != GEAR_SLOT_COUNT)
        draft_fault(draft, entry, ": has the id of level gear.");
}

static void check_list(struct visit *visit, const struct json *schema, const struct json *list)
{
    JSON_EACH (value, list) {
        visit->entry = (struct entry){json_key(list), json_get_string(value, "id", "")};
        check_unique(visit->draft, visit->entry, value);
        check_text(visit, value);
        follow(visit, json_get(schema, "items"), value);
    }
}

/* The schema that lists the members of an object of settings, past any references to it. */
static const struct json *resolve(const struct schemas *schemas, const struct json *schema)
{
    if (schema == NULL || json_get(schema, "properties") != NULL)
        return schema;
    const char *name = strrchr(json_get_string(schema, "$ref", ""), '/');
    return resolve(schemas, name != NULL ? schemas_definition(schemas, name + 1)
                                         : json_first(json_get(schema, "allOf")));
}

static void check_settings(struct visit *visit, const struct json *schema,
                           const struct json *settings)
{
    JSON_EACH (value, settings) {
        if (json_key(value) == NULL)
            continue;
        visit->entry = (struct entry){json_key(settings), json_key(value)};
        check_text(visit, value);
        follow(visit, schema_of_member(resolve(visit->draft->schemas, schema), json_key(value)),
               value);
    }
}

void draft_check_references(struct draft *draft)
{
    struct visit visit = {.draft = draft};
    JSON_EACH (schema, draft_sections(draft)) {
        const struct json *section = json_get(draft->root, json_key(schema));
        if (json_get(schema, "items") != NULL)
            check_list(&visit, schema, section);
        else
            check_settings(&visit, schema, section);
    }
    buffer_free(&visit.place);
}
