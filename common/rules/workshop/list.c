/* Grows, shrinks and copies the lists of a Golemist. */
#include "common/rules/workshop/list.h"

#include <string.h>

#include "common/base/memory.h"

void *list_grow(void *list, int *count, size_t element_size)
{
    size_t old_count = (size_t)(*count)++;
    char *grown = memory_resize_array(list, old_count + 1, element_size);
    memset(grown + old_count * element_size, 0, element_size);
    return grown;
}

void list_remove(void *list, int *count, size_t element_size, int index)
{
    char *hole = (char *)list + (size_t)index * element_size;
    (*count)--;
    memmove(hole, hole + element_size, (size_t)(*count - index) * element_size);
}

void *list_copy(const void *list, int count, size_t element_size)
{
    return count > 0 ? memory_copy(list, (size_t)count * element_size) : NULL;
}
