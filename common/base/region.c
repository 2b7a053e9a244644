/* A region is a chain of blocks, each handed out from front to back. */
#include "common/base/region.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"

enum {
    BLOCK_WORDS = 124 /* with its header, a block is about 1 KiB */
};

struct region_block {
    struct region_block *older;
    size_t capacity;
    size_t used;
    uint64_t words[];
};

void *region_allocate(struct region *region, size_t size)
{
    size_t words = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    struct region_block *block = region->newest;
    if (!block || block->capacity - block->used < words) {
        size_t capacity = words > BLOCK_WORDS ? words : BLOCK_WORDS;
        block = memory_allocate(sizeof *block + capacity * sizeof(uint64_t));
        block->older = region->newest;
        block->capacity = capacity;
        region->newest = block;
    }
    void *start = &block->words[block->used];
    block->used += words;
    return start;
}

const char *region_copy_text(struct region *region, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(region_allocate(region, size), text, size);
}

const char *region_format(struct region *region, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    const char *copy = region_copy_text(region, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

/* A list's room is always a power of two, so its count alone tells when it is full. */
void *region_grow(struct region *region, const void *list, size_t count, size_t size)
{
    if (count == 0)
        return region_allocate(region, size);
    if ((count & (count - 1)) != 0)
        return (void *)list;
    return memcpy(region_allocate(region, 2 * count * size), list, count * size);
}

void region_free(struct region *region)
{
    while (region->newest) {
        struct region_block *block = region->newest;
        region->newest = block->older;
        free(block);
    }
}
