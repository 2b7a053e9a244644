/* Many small allocations that are released together. A zeroed struct is an empty region. */
#pragma once

#include <stddef.h>

#include "common/base/attributes.h"

struct region {
    struct region_block *newest;
};

/* `size` zeroed bytes, aligned for pointers and 64-bit integers. They never move. */
MUST_USE void *region_allocate(struct region *region, size_t size);

MUST_USE const char *region_copy_text(struct region *region, const char *text);

MUST_USE const char *region_format(struct region *region, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* Adds a value to a list that began as NULL and has only grown this way. The list may move. */
#define REGION_APPEND(region, list, count, ...)                           \
    ((list) = region_grow(region, list, (size_t)(count), sizeof *(list)), \
     (list)[(count)++] = (__VA_ARGS__))

/* Such a list of `count` elements, with room for one more. */
MUST_USE void *region_grow(struct region *region, const void *list, size_t count, size_t size);

/* Releases everything, and leaves the region empty. */
void region_free(struct region *region);
