/* A growable run of bytes. */
#include "common/base/buffer.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    BUFFER_FIRST_CAPACITY = 64
};

char *buffer_reserve(struct buffer *buffer, size_t extra)
{
    size_t needed = buffer->length + extra + 1;
    assert(needed > extra);
    if (buffer->data == NULL || needed > buffer->capacity) {
        size_t doubled = buffer->capacity > 0 ? buffer->capacity * 2 : BUFFER_FIRST_CAPACITY;
        buffer->capacity = needed > doubled ? needed : doubled;
        buffer->data = memory_resize_array(buffer->data, buffer->capacity, 1);
        buffer->data[buffer->length] = '\0';
    }
    return buffer->data + buffer->length;
}

void buffer_set_length(struct buffer *buffer, size_t length)
{
    if (buffer->data == NULL)
        return;
    assert(length < buffer->capacity);
    buffer->length = length;
    buffer->data[length] = '\0';
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length)
{
    char *end = buffer_extend(buffer, length);
    if (length > 0)
        memcpy(end, bytes, length);
}

void buffer_append_text(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list measuring;
    va_copy(measuring, arguments);
    int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    assert(length >= 0);

    vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void buffer_consume(struct buffer *buffer, size_t length)
{
    assert(length <= buffer->length);
    if (length == 0)
        return;
    memmove(buffer->data, buffer->data + length, buffer->length - length);
    buffer_set_length(buffer, buffer->length - length);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data != NULL ? buffer->data : "";
}

char *buffer_take(struct buffer *buffer)
{
    char *text = buffer->data != NULL ? buffer->data : memory_copy_text("");
    *buffer = (struct buffer){0};
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
