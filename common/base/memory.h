/*
 * Allocation that cannot fail: when memory runs out the process aborts. Every size is bounded by a
 * named limit and everything shown is on disk, so a restart is safer than a half-done change.
 * Release all of these with free().
 */
#pragma once

#include <stddef.h>

#include "common/base/attributes.h"

/* `size` zeroed bytes. */
MUST_USE void *memory_allocate(size_t size) __attribute__((returns_nonnull));

/* `count` zeroed elements of `size` bytes. */
MUST_USE void *memory_allocate_array(size_t count, size_t size) __attribute__((returns_nonnull));

/* Resizes `array` (which may be NULL) to `count` elements. New elements are not zeroed. */
MUST_USE void *memory_resize_array(void *array, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* A copy of `length` bytes, followed by a zero byte. */
MUST_USE void *memory_copy(const void *bytes, size_t length) __attribute__((returns_nonnull));

/* A copy of `text`. */
MUST_USE char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* Newly formatted text. */
MUST_USE char *memory_format(const char *format, ...) PRINTF_LIKE(1, 2)
    __attribute__((returns_nonnull));
