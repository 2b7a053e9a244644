/* Readers of the small shapes that content shares, from JSON that fits its schema. Text is borrowed
 * from the JSON. Private to this folder. */
#pragma once

#include "common/base/region.h"
#include "common/json/json.h"
#include "common/rules/workshop/catalogue.h"

/* Zeroed room for one element of `size` bytes for each of the list's, whose count it sets. */
MUST_USE void *values_allocate(struct region *region, const struct json *list, size_t size,
                               int *count);

/* A member's text, or "". */
const char *values_text(const struct json *object, const char *key);

struct word_list values_words(struct region *region, const struct json *list);
struct stats values_stats(const struct json *object);
struct loot values_loot(const struct json *object);
const struct loot *values_loot_list(struct region *region, const struct json *list, int *count);
