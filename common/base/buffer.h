/* A growable run of bytes. A zeroed struct is an empty buffer. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "common/base/attributes.h"

struct buffer {
    char *data; /* NULL, or `length` bytes followed by a zero byte */
    size_t length;
    size_t capacity;
};

/* Makes room for `extra` more bytes and the closing zero, and returns where they go. */
char *buffer_reserve(struct buffer *buffer, size_t extra);

/* Sets the length: shorter, or longer over bytes written after buffer_reserve. */
void buffer_set_length(struct buffer *buffer, size_t length);

/* Lengthens it by `extra` bytes, and returns them for the caller to fill. */
static inline char *buffer_extend(struct buffer *buffer, size_t extra)
{
    bool has_room = buffer->capacity - buffer->length > extra;
    char *end = has_room ? buffer->data + buffer->length : buffer_reserve(buffer, extra);
    end[extra] = '\0';
    buffer->length += extra;
    return end;
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_append_text(struct buffer *buffer, const char *text);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/* Drops the first `length` bytes. */
void buffer_consume(struct buffer *buffer, size_t length);

/* The contents, never NULL. Valid until the buffer next changes. */
const char *buffer_text(const struct buffer *buffer);

/* Hands the contents to the caller, who frees them, and leaves the buffer empty. */
MUST_USE char *buffer_take(struct buffer *buffer);

/* Releases the memory and leaves the buffer empty and usable. */
void buffer_free(struct buffer *buffer);
