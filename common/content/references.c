/* Walks the content beside its schemas. */
#include "common/content/references.h"

#include <string.h>

struct visit {
    const struct schemas *schemas;
    const struct content_visitor *visitor;
    struct position position;
};

/* Steps down to a child, and returns what `leave` needs to step back. */
static size_t enter(struct position *position, const struct json *child, int index)
{
    size_t length = position->place.length;
    if (json_key(child) != NULL)
        buffer_format(&position->place, ".%s", json_key(child));
    else
        buffer_format(&position->place, "[%d]", index);
    position->trail[position->depth++] = child;
    return length;
}

static void leave(struct position *position, size_t length)
{
    buffer_set_length(&position->place, length);
    position->depth--;
}

static void report_id(const struct visit *visit, const char *target, const char *id)
{
    if (target != NULL && id != NULL)
        visit->visitor->reference(visit->visitor->context, &visit->position, target, id);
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
    const struct schemas *schemas = visit->schemas;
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
    report_id(visit, target_of(schema), json_string(value, NULL));
    follow_parts(visit, schema, value);

    int index = 0;
    JSON_EACH (child, value) {
        const char *key = json_key(child);
        size_t length = enter(&visit->position, child, index++);
        report_id(visit, target_of(json_get(schema, "propertyNames")), key);
        report_id(visit, target_of(schema), json_string(child, NULL));
        follow(visit, key != NULL ? schema_of_member(schema, key) : json_get(schema, "items"),
               child);
        leave(&visit->position, length);
    }
}

static void find_text(struct visit *visit, const struct json *value)
{
    if (json_type(value) == JSON_STRING)
        visit->visitor->text(visit->visitor->context, &visit->position, json_string(value, ""));
    int index = 0;
    JSON_EACH (child, value) {
        size_t length = enter(&visit->position, child, index++);
        find_text(visit, child);
        leave(&visit->position, length);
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

static void visit_section(struct visit *visit, const struct json *schema,
                          const struct json *section)
{
    const struct content_visitor *visitor = visit->visitor;
    struct position *position = &visit->position;
    JSON_EACH (value, section) {
        const char *key = json_key(value);
        position->entry =
            (struct entry){json_key(section), key != NULL ? key : json_get_string(value, "id", "")};
        position->schema = key != NULL ? schema_of_member(resolve(visit->schemas, schema), key)
                                       : json_get(schema, "items");
        position->trail[0] = section;
        position->trail[1] = value;
        position->depth = 2;
        if (visitor->entry != NULL)
            visitor->entry(visitor->context, position);
        if (visitor->text != NULL)
            find_text(visit, value);
        if (visitor->reference != NULL)
            follow(visit, position->schema, value);
    }
}

void draft_visit(const struct draft *draft, const struct content_visitor *visitor)
{
    struct visit visit = {.schemas = draft->schemas, .visitor = visitor};
    JSON_EACH (schema, draft_sections(draft))
        visit_section(&visit, schema, json_get(draft->root, json_key(schema)));
    buffer_free(&visit.position.place);
}
