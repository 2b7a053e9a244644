/* A block is a bit for each word of the source, and then the words that are not zero. */
#include "common/base/squeeze.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    WORD_BYTES = sizeof(uint64_t),
    WORDS_PER_MASK = 64,
};

static size_t count_masks(size_t size)
{
    assert(size % WORD_BYTES == 0);
    return (size / WORD_BYTES + WORDS_PER_MASK - 1) / WORDS_PER_MASK;
}

void *squeeze(const void *source, size_t size)
{
    size_t words = size / WORD_BYTES;
    size_t length = count_masks(size);
    uint64_t *wide = memory_resize_array(NULL, length + words, WORD_BYTES);
    for (size_t first = 0; first < words; first += WORDS_PER_MASK) {
        uint64_t mask = 0;
        for (size_t bit = 0; bit < WORDS_PER_MASK && first + bit < words; bit++) {
            memcpy(&wide[length], (const char *)source + (first + bit) * WORD_BYTES, WORD_BYTES);
            uint64_t is_kept = wide[length] != 0; /* no branch, which would be guessed wrong */
            mask |= is_kept << bit;
            length += is_kept;
        }
        wide[first / WORDS_PER_MASK] = mask;
    }
    /* Shrinking it in place would leave a hole behind every block. */
    void *block = memory_copy(wide, length * WORD_BYTES);
    free(wide);
    return block;
}

void *unsqueeze(const void *squeezed, size_t size)
{
    const uint64_t *masks = squeezed;
    const uint64_t *kept = masks + count_masks(size);
    char *copy = memory_allocate(size);
    for (size_t index = 0; index < count_masks(size); index++) {
        for (uint64_t mask = masks[index]; mask != 0; mask &= mask - 1) {
            size_t word = index * WORDS_PER_MASK + (size_t)__builtin_ctzll(mask);
            memcpy(copy + word * WORD_BYTES, kept++, WORD_BYTES);
        }
    }
    return copy;
}
