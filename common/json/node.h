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
    NODE_NUMBER = 1,
    NUMBER_TEXT_SIZE = 32,
};

/* Writes an integer at the end of `text`, and returns where it begins. Messages are mostly small
 * integers, and snprintf would be most of their cost. */
static inline const char *integer_text(int64_t value, char text[NUMBER_TEXT_SIZE])
{
    char *start = text + NUMBER_TEXT_SIZE;
    *--start = '\0';
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--start = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (value < 0)
        *--start = '-';
    return start;
}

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
