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

/* Releases everything, and leaves the region empty. */
void region_free(struct region *region);
