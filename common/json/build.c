/* Building and changing JSON values. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/json/node.h"

/* cJSON fails only for want of memory, which ends the process as it does everywhere else. */
static struct json *require(cJSON *node)
{
    if (node == NULL)
        abort();
    return value_of(node);
}

struct json *json_new_object(void)
{
    return require(cJSON_CreateObject());
}

struct json *json_new_array(void)
{
    return require(cJSON_CreateArray());
}

struct json *json_new_null(void)
{
    return require(cJSON_CreateNull());
}

struct json *json_new_boolean(bool value)
{
    return require(cJSON_CreateBool(value));
}

/* One allocation for the node and its text, which cJSON is told is not its to free. Most nodes
 * are of this kind. */
static struct json *new_text_node(int type, const char *text)
{
    size_t size = strlen(text) + 1;
    cJSON *node = node_of(require(malloc(sizeof *node + size)));
    *node = (cJSON){.type = type | cJSON_IsReference, .valuestring = memcpy(node + 1, text, size)};
    return value_of(node);
}

struct json *json_new_printed(const char *text)
{
    return new_text_node(cJSON_Raw, text);
}

static struct json *new_number(const char *text, double value)
{
    struct json *number = json_new_printed(text);
    node_of(number)->valueint = NODE_NUMBER;
    node_of(number)->valuedouble = value;
    return number;
}

struct json *json_new_integer(int64_t value)
{
    char text[NUMBER_TEXT_SIZE];
    return new_number(integer_text(value, text), (double)value);
}

struct json *json_new_number(double value)
{
    if (!isfinite(value))
        return json_new_null();
    /* cJSON chooses the digits, and writes a point whatever the locale. */
    char text[NUMBER_TEXT_SIZE];
    cJSON plain = {.type = cJSON_Number};
    cJSON_SetNumberHelper(&plain, value);
    if (!cJSON_PrintPreallocated(&plain, text, (int)sizeof text, false))
        abort();
    return new_number(text, value);
}

struct json *json_new_string(const char *text)
{
    return text != NULL ? new_text_node(cJSON_String, text) : json_new_null();
}

static void set_key(cJSON *node, const char *key)
{
    /* Copied first, because `key` may be the node's own. */
    char *copy = key != NULL ? memory_copy_text(key) : NULL;
    free(node->string);
    node->string = copy;
}

struct json *json_copy(const struct json *value)
{
    if (value == NULL)
        return json_new_null();
    struct json *copy = require(cJSON_Duplicate(node_view(value), true));
    set_key(node_of(copy), NULL);
    return copy;
}

struct json *json_add(struct json *parent, const char *key, struct json *child)
{
    assert(json_type(parent) == (key != NULL ? JSON_OBJECT : JSON_ARRAY) && child != NULL);
    set_key(node_of(child), key);
    cJSON_AddItemToArray(node_of(parent), node_of(child));
    return child;
}

struct json *json_add_object(struct json *parent, const char *key)
{
    return json_add(parent, key, json_new_object());
}

struct json *json_add_array(struct json *parent, const char *key)
{
    return json_add(parent, key, json_new_array());
}

void json_add_null(struct json *parent, const char *key)
{
    json_add(parent, key, json_new_null());
}

void json_add_boolean(struct json *parent, const char *key, bool value)
{
    json_add(parent, key, json_new_boolean(value));
}

void json_add_integer(struct json *parent, const char *key, int64_t value)
{
    json_add(parent, key, json_new_integer(value));
}

void json_add_number(struct json *parent, const char *key, double value)
{
    json_add(parent, key, json_new_number(value));
}

void json_add_string(struct json *parent, const char *key, const char *text)
{
    json_add(parent, key, json_new_string(text));
}

struct json *json_edit(struct json *object, const char *key)
{
    return (struct json *)json_get(object, key);
}

struct json *json_set(struct json *object, const char *key, struct json *child)
{
    const struct json *old = json_get(object, key);
    if (old == NULL)
        return json_add(object, key, child);
    json_replace(object, old, child);
    return child;
}

void json_replace(struct json *parent, const struct json *child, struct json *replacement)
{
    set_key(node_of(replacement), json_key(child));
    cJSON_ReplaceItemViaPointer(node_of(parent), node_of((struct json *)child),
                                node_of(replacement));
}

struct json *json_detach(struct json *parent, const struct json *child)
{
    return value_of(cJSON_DetachItemViaPointer(node_of(parent), node_of((struct json *)child)));
}

struct json *json_section(struct json *object, const char *key)
{
    struct json *section = json_edit(object, key);
    return json_type(section) == JSON_OBJECT ? section : json_set(object, key, json_new_object());
}
