/* Allocation that aborts when memory runs out. */
#include "common/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *require(void *memory)
{
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_allocate(size_t size)
{
    return memory_allocate_array(1, size);
}

void *memory_allocate_array(size_t count, size_t size)
{
    /* The C library may answer a request for no bytes with NULL, which is not a failure. */
    return require(count == 0 || size == 0 ? calloc(1, 1) : calloc(count, size));
}

void *memory_resize_array(void *array, size_t count, size_t size)
{
    return require(count == 0 || size == 0 ? realloc(array, 1) : reallocarray(array, count, size));
}

void *memory_copy(const void *bytes, size_t length)
{
    char *copy = require(malloc(length + 1));
    if (length > 0)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

char *memory_copy_text(const char *text)
{
    return memory_copy(text, strlen(text));
}

char *memory_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return require(length < 0 ? NULL : text);
}
