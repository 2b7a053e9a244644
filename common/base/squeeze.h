/* Keeps a struct that is mostly zeroes in a fraction of its size, in about a microsecond. */
#pragma once

#include <stddef.h>

#include "common/base/attributes.h"

/* A new block, which the caller frees. `size` is a multiple of 8. */
MUST_USE void *squeeze(const void *source, size_t size);

/* A new copy of what was squeezed, which the caller frees. */
MUST_USE void *unsqueeze(const void *squeezed, size_t size);
