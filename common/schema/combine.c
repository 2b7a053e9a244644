/* The keywords that combine schemas, and the choice of which branch explains a failure. */

#include "common/schema/registry.h"
#include "common/schema/walk.h"

bool keyword_all_of(const struct keyword_use *use)
{
    bool fits = true;
    JSON_EACH (branch, use->argument)
        if (fits || use->walk->finds_all)
            fits &= walk_check(use->walk, branch, use->value, use->place);
    return fits;
}

static const struct json *resolve(const struct schemas *schemas, const struct json *schema)
{
    const char *reference = json_get_string(schema, "$ref", NULL);
    if (reference == NULL)
        return schema;
    return resolve(schemas, schemas_definition(schemas, schema_reference_name(reference)));
}

/* A branch's first property with a constant value, such as "type", tells it from the others. */
static const struct json *find_tag(const struct json *branch)
{
    JSON_EACH (property, json_get(branch, "properties"))
        if (json_get(property, "const") != NULL)
            return property;
    return NULL;
}

static bool has_type_of(const struct walk *walk, const struct json *branch,
                        const struct json *value)
{
    if (json_get(branch, "type") == NULL)
        return true;
    struct json *type_alone = json_new_object();
    json_add(type_alone, "type", json_copy(json_get(branch, "type")));
    bool fits = walk_fits(walk, type_alone, value);
    json_free(type_alone);
    return fits;
}

/* No branch fits. "Fits none" helps nobody, so report against the one that the writer meant. */
static bool explain(const struct keyword_use *use)
{
    if (use->walk->report == NULL)
        return false;

    const struct json *meant = NULL;
    struct place tag_place = {.parent = use->place};
    struct json *tags = json_new_array();
    JSON_EACH (listed, use->argument) {
        const struct json *branch = resolve(use->walk->schemas, listed);
        const struct json *tag = find_tag(branch);
        if (!has_type_of(use->walk, branch, use->value))
            continue;
        if (tag == NULL ||
            json_equal(json_get(tag, "const"), json_get(use->value, json_key(tag)))) {
            meant = branch;
            break;
        }
        tag_place.key = json_key(tag);
        json_add(tags, NULL, json_copy(json_get(tag, "const")));
    }

    if (meant == NULL && tag_place.key != NULL)
        walk_fault_choice(use->walk, &tag_place, tags, json_get(use->value, tag_place.key));
    else
        walk_check(use->walk, meant != NULL ? meant : json_first(use->argument), use->value,
                   use->place);
    json_free(tags);
    return false;
}

bool keyword_any_of(const struct keyword_use *use)
{
    JSON_EACH (branch, use->argument)
        if (walk_fits(use->walk, branch, use->value))
            return true;
    return explain(use);
}

bool keyword_one_of(const struct keyword_use *use)
{
    int fitting = 0;
    JSON_EACH (branch, use->argument)
        fitting += walk_fits(use->walk, branch, use->value);
    if (fitting > 1)
        return walk_fault(use->walk, use->place, "mixes forms that exclude each other");
    return fitting == 1 || explain(use);
}

bool keyword_not(const struct keyword_use *use)
{
    return !walk_fits(use->walk, use->argument, use->value) ||
           walk_fault(use->walk, use->place, "has a value that is not allowed here");
}

bool keyword_if(const struct keyword_use *use)
{
    bool holds = walk_fits(use->walk, use->argument, use->value);
    const struct json *branch = json_get(use->schema, holds ? "then" : "else");
    return branch == NULL || walk_check(use->walk, branch, use->value, use->place);
}
