/* Typed reading of JSON values. */
#include <limits.h>
#include <math.h>
#include <string.h>

#include "common/json/node.h"

/* cJSON keeps flags about ownership above a node's type. */
enum {
    NODE_TYPE_MASK = 0xFF
};

enum json_type json_type(const struct json *value)
{
    if (value == NULL)
        return JSON_ABSENT;
    switch (node_view(value)->type & NODE_TYPE_MASK) {
    case cJSON_NULL:
        return JSON_NULL;
    case cJSON_False:
    case cJSON_True:
        return JSON_BOOLEAN;
    case cJSON_String:
        return JSON_STRING;
    case cJSON_Array:
        return JSON_ARRAY;
    case cJSON_Object:
        return JSON_OBJECT;
    default:
        return node_view(value)->valueint == NODE_NUMBER ? JSON_NUMBER : JSON_ABSENT;
    }
}

bool json_is_integer(const struct json *value)
{
    double number = json_number(value, NAN);
    return fabs(number) <= (double)JSON_MAX_INTEGER && number == (double)(int64_t)number;
}

int64_t json_integer(const struct json *value, int64_t fallback)
{
    return json_is_integer(value) ? (int64_t)json_number(value, 0) : fallback;
}

double json_number(const struct json *value, double fallback)
{
    return json_type(value) == JSON_NUMBER ? node_view(value)->valuedouble : fallback;
}

bool json_boolean(const struct json *value, bool fallback)
{
    return json_type(value) == JSON_BOOLEAN ? cJSON_IsTrue(node_view(value)) : fallback;
}

const char *json_string(const struct json *value, const char *fallback)
{
    return json_type(value) == JSON_STRING ? node_view(value)->valuestring : fallback;
}

const struct json *json_get(const struct json *object, const char *key)
{
    if (json_type(object) != JSON_OBJECT || key == NULL)
        return NULL;
    for (cJSON *member = node_view(object)->child; member != NULL; member = member->next) {
        /* Most keys differ in their first byte, which saves the call. */
        if (member->string[0] == key[0] && strcmp(member->string, key) == 0)
            return value_of(member);
    }
    return NULL;
}

int64_t json_get_integer(const struct json *object, const char *key, int64_t fallback)
{
    return json_integer(json_get(object, key), fallback);
}

int json_get_int(const struct json *object, const char *key, int fallback)
{
    int64_t value = json_get_integer(object, key, fallback);
    return value >= INT_MIN && value <= INT_MAX ? (int)value : fallback;
}

bool json_get_boolean(const struct json *object, const char *key, bool fallback)
{
    return json_boolean(json_get(object, key), fallback);
}

const char *json_get_string(const struct json *object, const char *key, const char *fallback)
{
    return json_string(json_get(object, key), fallback);
}

size_t json_count(const struct json *container)
{
    return (size_t)cJSON_GetArraySize(node_view(container));
}

const struct json *json_at(const struct json *container, size_t index)
{
    const struct json *child = json_first(container);
    for (; child != NULL && index > 0; index--)
        child = json_next(child);
    return child;
}

const struct json *json_first(const struct json *container)
{
    return container != NULL ? value_of(node_view(container)->child) : NULL;
}

const struct json *json_next(const struct json *child)
{
    return child != NULL ? value_of(node_view(child)->next) : NULL;
}

const char *json_key(const struct json *member)
{
    return member != NULL ? node_view(member)->string : NULL;
}

static bool children_equal(const struct json *left, const struct json *right)
{
    if (json_count(left) != json_count(right))
        return false;
    bool by_key = json_type(left) == JSON_OBJECT;
    const struct json *beside = json_first(right);
    JSON_EACH (child, left) {
        if (!json_equal(child, by_key ? json_get(right, json_key(child)) : beside))
            return false;
        beside = json_next(beside);
    }
    return true;
}

bool json_equal(const struct json *left, const struct json *right)
{
    if (json_type(left) != json_type(right))
        return false;
    switch (json_type(left)) {
    case JSON_BOOLEAN:
        return json_boolean(left, false) == json_boolean(right, false);
    case JSON_NUMBER:
        return json_number(left, 0) == json_number(right, 0);
    case JSON_STRING:
        return strcmp(json_string(left, ""), json_string(right, "")) == 0;
    case JSON_ARRAY:
    case JSON_OBJECT:
        return children_equal(left, right);
    default:
        return true;
    }
}
