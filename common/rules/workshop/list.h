/* Lists that are allocated at their exact size. Private to this folder. */
#pragma once

#include <stddef.h>

/* Returns the list with one more element, zeroed, and counts it. */
void *list_grow(void *list, int *count, size_t element_size);

/* Closes the gap, keeping the order. */
void list_remove(void *list, int *count, size_t element_size, int index);

/* NULL for an empty list. */
void *list_copy(const void *list, int count, size_t element_size);
