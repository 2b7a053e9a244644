/* Checks a value against a schema, a keyword at a time. */
#include <assert.h>
#include <string.h>

#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/schema/registry.h"
#include "common/schema/walk.h"

static const struct type_name {
    const char *name;
    const char *phrase;
    enum json_type type;
} type_names[] = {
    {"integer", "an integer", JSON_NUMBER},
    {"string", "a string", JSON_STRING},
    {"object", "an object", JSON_OBJECT},
    {"array", "an array", JSON_ARRAY},
    {"boolean", "true or false", JSON_BOOLEAN},
    {"number", "a number", JSON_NUMBER},
    {"null", "null", JSON_NULL},
};

static const struct type_name *find_type(const struct json *name)
{
    size_t index = 0;
    while (strcmp(type_names[index].name, json_string(name, "")) != 0) {
        index++;
        assert(index < COUNT_OF(type_names));
    }
    return &type_names[index];
}

static bool has_type(const struct json *value, const struct json *name)
{
    const struct type_name *type = find_type(name);
    return type == &type_names[0] ? json_is_integer(value) : json_type(value) == type->type;
}

static bool keyword_type(const struct keyword_use *use)
{
    const struct json *first = use->argument;
    if (json_type(use->argument) == JSON_ARRAY) {
        JSON_EACH (name, use->argument)
            if (has_type(use->value, name))
                return true;
        first = json_first(use->argument);
    } else if (has_type(use->value, first)) {
        return true;
    }

    double number = json_number(use->value, 0);
    bool is_huge = number > (double)JSON_MAX_INTEGER || number < -(double)JSON_MAX_INTEGER;
    if (is_huge && find_type(first)->type == JSON_NUMBER)
        return walk_fault(use->walk, use->place, "is too large for an integer");
    return walk_fault(use->walk, use->place, "must be %s", find_type(first)->phrase);
}

static bool keyword_enum(const struct keyword_use *use)
{
    JSON_EACH (choice, use->argument)
        if (json_equal(choice, use->value))
            return true;
    return walk_fault_choice(use->walk, use->place, use->argument, use->value);
}

static bool keyword_const(const struct keyword_use *use)
{
    if (json_equal(use->argument, use->value))
        return true;
    if (use->walk->report == NULL)
        return false;
    struct buffer constant = {0};
    json_print(use->argument, &constant);
    walk_fault(use->walk, use->place, "must be %s", constant.data);
    buffer_free(&constant);
    return false;
}

/* Holds a number, or the size of a string, array or object, against the keyword's bound. */
static bool check_bound(const struct keyword_use *use, bool is_upper)
{
    double bound = json_number(use->argument, 0);
    double measure = json_number(use->value, 0);
    const char *unit = NULL;
    if (json_type(use->value) == JSON_STRING) {
        measure = (double)text_count_characters(json_string(use->value, ""));
        unit = bound == 1 ? "character" : "characters";
    } else if (json_type(use->value) != JSON_NUMBER) {
        measure = (double)json_count(use->value);
        unit = bound == 1 ? "entry" : "entries";
    }
    if (is_upper ? measure <= bound : measure >= bound)
        return true;
    const char *side = is_upper ? "most" : "least";
    return unit != NULL
               ? walk_fault(use->walk, use->place, "must have at %s %.16g %s", side, bound, unit)
               : walk_fault(use->walk, use->place, "must be at %s %.16g", side, bound);
}

static bool keyword_lower_bound(const struct keyword_use *use)
{
    return check_bound(use, false);
}

static bool keyword_upper_bound(const struct keyword_use *use)
{
    return check_bound(use, true);
}

static bool keyword_pattern(const struct keyword_use *use)
{
    const char *pattern = json_string(use->argument, "");
    return schemas_match(use->walk->schemas, pattern, json_string(use->value, "")) ||
           walk_fault(use->walk, use->place, "must match the pattern %s", pattern);
}

static bool keyword_items(const struct keyword_use *use)
{
    bool fits = true;
    struct place place = {.parent = use->place};
    JSON_EACH (item, use->value) {
        if (fits || use->walk->finds_all)
            fits &= walk_check(use->walk, use->argument, item, &place);
        place.index++;
    }
    return fits;
}

static bool keyword_unique_items(const struct keyword_use *use)
{
    /* Comparing all pairs is slow, so a list that maxItems refuses anyway is left to it. */
    size_t most = (size_t)json_get_integer(use->schema, "maxItems", JSON_MAX_INTEGER);
    if (!json_boolean(use->argument, false) || json_count(use->value) > most)
        return true;

    struct place place = {.parent = use->place};
    JSON_EACH (item, use->value) {
        for (const struct json *other = json_first(use->value); other != item;
             other = json_next(other))
            if (json_equal(item, other))
                return walk_fault(use->walk, &place, "repeats an earlier entry");
        place.index++;
    }
    return true;
}

static bool keyword_required(const struct keyword_use *use)
{
    bool fits = true;
    JSON_EACH (name, use->argument) {
        struct place place = {.parent = use->place, .key = json_string(name, "")};
        if ((fits || use->walk->finds_all) && json_get(use->value, place.key) == NULL)
            fits = walk_fault(use->walk, &place, "is missing");
    }
    return fits;
}

/* Calls `check` on each member of the object. */
static bool check_members(const struct keyword_use *use,
                          bool (*check)(const struct keyword_use *, const struct json *member,
                                        const struct place *))
{
    bool fits = true;
    JSON_EACH (member, use->value) {
        struct place place = {.parent = use->place, .key = json_key(member)};
        if (fits || use->walk->finds_all)
            fits &= check(use, member, &place);
    }
    return fits;
}

static bool check_listed_member(const struct keyword_use *use, const struct json *member,
                                const struct place *place)
{
    const struct json *schema = json_get(use->argument, place->key);
    return schema == NULL || walk_check(use->walk, schema, member, place);
}

static bool check_other_member(const struct keyword_use *use, const struct json *member,
                               const struct place *place)
{
    const struct json *listed = json_get(use->schema, "properties");
    if (json_get(listed, place->key) != NULL)
        return true;
    if (json_boolean(use->argument, true))
        return walk_check(use->walk, use->argument, member, place);
    if (use->walk->report == NULL)
        return false;

    struct nearest nearest = {.typed = place->key};
    JSON_EACH (property, listed)
        nearest_consider(&nearest, json_key(property));
    if (nearest.best != NULL)
        return walk_fault(use->walk, place, "is unknown (did you mean \"%s\"?)", nearest.best);
    return walk_fault(use->walk, place, "is unknown");
}

static bool check_member_name(const struct keyword_use *use, const struct json *member,
                              const struct place *place)
{
    struct json *name = json_new_string(json_key(member));
    bool fits = walk_check(use->walk, use->argument, name, place);
    json_free(name);
    return fits;
}

static bool keyword_properties(const struct keyword_use *use)
{
    return check_members(use, check_listed_member);
}

static bool keyword_additional_properties(const struct keyword_use *use)
{
    return check_members(use, check_other_member);
}

static bool keyword_property_names(const struct keyword_use *use)
{
    return check_members(use, check_member_name);
}

/* The commonest come first. `type` is checked before all of them. */
static const struct keyword {
    const char *name;
    enum json_type applies_to; /* JSON_ABSENT: to every value */
    bool (*check)(const struct keyword_use *use);
} keywords[] = {
    {"minimum", JSON_NUMBER, keyword_lower_bound},
    {"maximum", JSON_NUMBER, keyword_upper_bound},
    {"properties", JSON_OBJECT, keyword_properties},
    {"additionalProperties", JSON_OBJECT, keyword_additional_properties},
    {"required", JSON_OBJECT, keyword_required},
    {"enum", JSON_ABSENT, keyword_enum},
    {"const", JSON_ABSENT, keyword_const},
    {"minLength", JSON_STRING, keyword_lower_bound},
    {"maxLength", JSON_STRING, keyword_upper_bound},
    {"pattern", JSON_STRING, keyword_pattern},
    {"items", JSON_ARRAY, keyword_items},
    {"minItems", JSON_ARRAY, keyword_lower_bound},
    {"maxItems", JSON_ARRAY, keyword_upper_bound},
    {"uniqueItems", JSON_ARRAY, keyword_unique_items},
    {"propertyNames", JSON_OBJECT, keyword_property_names},
    {"minProperties", JSON_OBJECT, keyword_lower_bound},
    {"maxProperties", JSON_OBJECT, keyword_upper_bound},
    {"allOf", JSON_ABSENT, keyword_all_of},
    {"anyOf", JSON_ABSENT, keyword_any_of},
    {"oneOf", JSON_ABSENT, keyword_one_of},
    {"not", JSON_ABSENT, keyword_not},
    {"if", JSON_ABSENT, keyword_if},
};

static const struct keyword *find_keyword(const char *name, enum json_type type)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        const struct keyword *keyword = &keywords[i];
        if ((keyword->applies_to == type || keyword->applies_to == JSON_ABSENT) &&
            keyword->name[0] == name[0] && strcmp(keyword->name, name) == 0)
            return keyword;
    }
    return NULL;
}

bool walk_check(const struct walk *walk, const struct json *schema, const struct json *value,
                const struct place *place)
{
    assert(schema != NULL);
    if (!json_boolean(schema, true))
        return walk_fault(walk, place, "is not allowed here");

    /* In draft-07 a $ref stands for the whole schema, whatever is beside it. */
    const char *reference = json_get_string(schema, "$ref", NULL);
    if (reference != NULL)
        return walk_check(walk, schemas_definition(walk->schemas, schema_reference_name(reference)),
                          value, place);

    struct keyword_use use = {walk, schema, json_get(schema, "type"), value, place};
    if (use.argument != NULL && !keyword_type(&use))
        return false;

    bool fits = true;
    JSON_EACH (argument, schema) {
        const struct keyword *keyword = find_keyword(json_key(argument), json_type(value));
        use.argument = argument;
        if (keyword != NULL && (fits || walk->finds_all))
            fits &= keyword->check(&use);
    }
    return fits;
}

bool walk_fits(const struct walk *walk, const struct json *schema, const struct json *value)
{
    return walk_check(&(struct walk){.schemas = walk->schemas}, schema, value, &(struct place){0});
}
