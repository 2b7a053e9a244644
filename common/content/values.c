/* Readers of the small shapes that content shares. */
#include "common/content/values.h"

void *values_allocate(struct region *region, const struct json *list, size_t size, int *count)
{
    *count = (int)json_count(list);
    return region_allocate(region, (size_t)*count * size);
}

const char *values_text(const struct json *object, const char *key)
{
    return json_get_string(object, key, "");
}

struct word_list values_words(struct region *region, const struct json *list)
{
    int count = 0;
    const char **words = (const char **)values_allocate(region, list, sizeof *words, &count);
    const char **next = words;
    JSON_EACH (word, list)
        *next++ = json_string(word, "");
    return (struct word_list){words, count};
}

struct stats values_stats(const struct json *object)
{
    struct stats stats = {0};
    for (int kind = 0; kind < STAT_COUNT; kind++)
        stats.of[kind] = (int16_t)json_get_int(object, stat_words[kind], 0);
    return stats;
}

struct loot values_loot(const struct json *object)
{
    return (struct loot){json_get_string(object, "id", NULL), json_get_int(object, "amount", 1)};
}

const struct loot *values_loot_list(struct region *region, const struct json *list, int *count)
{
    struct loot *loot = values_allocate(region, list, sizeof *loot, count);
    struct loot *next = loot;
    JSON_EACH (piece, list)
        *next++ = values_loot(piece);
    return loot;
}
