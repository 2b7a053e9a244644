/* Walks a schema, choosing a value at each step. A new method is thus fuzzed with no new code. */
#include "tests/fuzz/invent.h"

#include <string.h>

enum {
    VALUES_PER_KEY = 4,
    MAX_ELEMENTS = 4,
};

static void remember(struct inventor *inventor, const char *key, const struct json *value)
{
    struct json *values = json_edit(inventor->heard, key);
    values = values ? values : json_add_array(inventor->heard, key);
    JSON_EACH (known, values)
        if (json_equal(known, value))
            return;
    if (json_count(values) == VALUES_PER_KEY)
        json_free(json_detach(values, json_first(values)));
    json_add(values, NULL, json_copy(value));
}

void inventor_hear(struct inventor *inventor, const struct json *message)
{
    JSON_EACH (child, message) {
        const char *key = json_key(child);
        if (key && (json_type(child) == JSON_NUMBER || json_type(child) == JSON_STRING))
            remember(inventor, key, child);
        else if (!key || strcmp(key, "setup") != 0)
            inventor_hear(inventor, child);
    }
}

/* Something of that type that came under this key, or as an id or a name; or NULL. */
static const struct json *recall(struct inventor *inventor, const char *key, enum json_type type)
{
    const char *keys[] = {key, type == JSON_STRING ? "name" : "id"};
    for (size_t index = script_choose(inventor->script, 8) == 7; index < COUNT_OF(keys); index++) {
        const struct json *value =
            script_child(inventor->script, json_get(inventor->heard, keys[index]));
        if (json_type(value) == type)
            return value;
    }
    return NULL;
}

static struct json *make_content_id(struct inventor *inventor, const char *key)
{
    const struct json *heard = script_child(inventor->script, json_get(inventor->heard, key));
    if (heard && script_choose(inventor->script, 2) == 0)
        return json_copy(heard);
    const struct json *collection = script_child(inventor->script, content_json(inventor->content));
    return json_new_string(
        json_get_string(script_child(inventor->script, collection), "id", "weapon"));
}

static struct json *make_object(struct inventor *inventor, const struct json *schema)
{
    struct json *object = json_new_object();
    JSON_EACH (property, json_get(schema, "properties")) {
        bool is_required = false;
        JSON_EACH (name, json_get(schema, "required"))
            is_required |= strcmp(json_string(name, ""), json_key(property)) == 0;
        if (is_required || script_choose(inventor->script, 3) == 1) {
            json_add(object, json_key(property),
                     inventor_make(inventor, property, json_key(property)));
        }
    }
    return object;
}

static struct json *make_scalar(struct inventor *inventor, const struct json *schema,
                                const char *key, enum json_type type)
{
    const struct json *heard =
        script_choose(inventor->script, 4) != 3 ? recall(inventor, key, type) : NULL;
    if (type == JSON_STRING)
        return heard ? json_copy(heard) : script_string(inventor->script);
    int64_t value = heard ? json_integer(heard, 0) : script_integer(inventor->script);
    int64_t least = json_get_integer(schema, "minimum", value);
    int64_t most = json_get_integer(schema, "maximum", value);
    return json_new_integer(value < least ? least : value > most ? most : value);
}

static struct json *make_typed(struct inventor *inventor, const struct json *schema,
                               const char *key)
{
    const struct json *types = json_get(schema, "type");
    const char *type =
        json_string(json_count(types) ? script_child(inventor->script, types) : types, "null");
    if (strcmp(type, "object") == 0)
        return make_object(inventor, schema);
    if (strcmp(type, "array") == 0) {
        struct json *array = json_new_array();
        for (size_t left = script_choose(inventor->script, MAX_ELEMENTS + 1); left > 0; left--)
            json_add(array, NULL, inventor_make(inventor, json_get(schema, "items"), key));
        return array;
    }
    if (strcmp(type, "boolean") == 0)
        return json_new_boolean(script_choose(inventor->script, 2) == 0);
    return strcmp(type, "null") == 0
               ? json_new_null()
               : make_scalar(inventor, schema, key,
                             strcmp(type, "string") == 0 ? JSON_STRING : JSON_NUMBER);
}

struct json *inventor_make(struct inventor *inventor, const struct json *schema, const char *key)
{
    const char *reference = json_get_string(schema, "$ref", NULL);
    if (reference) {
        const char *name = strrchr(reference, '/') + 1;
        return strcmp(name, "content_id") == 0
                   ? make_content_id(inventor, key)
                   : inventor_make(inventor, schemas_definition(inventor->schemas, name), key);
    }
    if (json_get(schema, "enum"))
        return json_copy(script_child(inventor->script, json_get(schema, "enum")));
    static const char *const combinations[] = {"allOf", "anyOf", "oneOf"};
    for (size_t index = 0; index < COUNT_OF(combinations) && !json_get(schema, "type"); index++) {
        const struct json *branch =
            script_child(inventor->script, json_get(schema, combinations[index]));
        if (branch)
            return inventor_make(inventor, branch, key);
    }
    return json_get(schema, "const") ? json_copy(json_get(schema, "const"))
                                     : make_typed(inventor, schema, key);
}
