/*
 * How a `struct json` is a cJSON node. Private to this folder.
 *
 * cJSON prints every number through a double, which is slow and changes long ones. So a number is
 * kept as a raw node that holds its text, with its value beside it and NODE_NUMBER in `valueint`.
 */
#pragma once

#include <cjson/cJSON.h>

#include "common/json/json.h"

enum {
    NODE_NUMBER = 1
};

static inline cJSON *node_of(struct json *value)
{
    return (cJSON *)value;
}

static inline const cJSON *node_view(const struct json *value)
{
    return (const cJSON *)value;
}

static inline struct json *value_of(cJSON *node)
{
    return (struct json *)node;
}
