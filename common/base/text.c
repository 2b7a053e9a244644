/* Checking, measuring and copying UTF-8, on utf8proc's tables. */
#include "common/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    CHARACTER_MAX_BYTES = 4,
};

/* The bytes of the character at `text`, or 0 when they are not UTF-8. */
static size_t decode(const char *text, size_t available, int32_t *character)
{
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)available, character);
    return length > 0 ? (size_t)length : 0;
}

size_t text_valid_length(const char *text, size_t length)
{
    size_t offset = 0;
    while (offset < length) {
        int32_t character;
        size_t step =
            (uint8_t)text[offset] < 0x80 ? 1 : decode(text + offset, length - offset, &character);
        if (step == 0)
            break;
        offset += step;
    }
    return offset;
}

int32_t text_next(const char **cursor)
{
    if (**cursor == '\0')
        return 0;
    int32_t character;
    size_t step = decode(*cursor, strnlen(*cursor, CHARACTER_MAX_BYTES), &character);
    *cursor += step > 0 ? step : 1;
    return step > 0 ? character : REPLACEMENT_CHARACTER;
}

void text_append_character(struct buffer *buffer, int32_t character)
{
    uint8_t bytes[CHARACTER_MAX_BYTES];
    buffer_append(buffer, bytes, (size_t)utf8proc_encode_char(character, bytes));
}

bool text_character_is_safe(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    case UTF8PROC_CATEGORY_CF:
        /* Joiners, which Persian and emoji need, are neutral. The other formats set a direction. */
        return property->bidi_class == UTF8PROC_BIDI_CLASS_BN;
    default:
        return true;
    }
}

int text_character_width(int32_t character)
{
    /* utf8proc gives no column to a spacing mark, such as a Hindi vowel sign, but terminals do. */
    bool is_spacing_mark = utf8proc_category(character) == UTF8PROC_CATEGORY_MC;
    return is_spacing_mark ? 1 : utf8proc_charwidth(character);
}

size_t text_count_characters(const char *text)
{
    size_t count = 0;
    while (text_next(&text) != 0)
        count++;
    return count;
}

size_t text_width(const char *text)
{
    size_t width = 0;
    for (int32_t character; (character = text_next(&text)) != 0;)
        width += (size_t)text_character_width(character);
    return width;
}

size_t text_fit(const char *text, size_t columns)
{
    const char *end = text;
    const char *cursor = text;
    size_t width = 0;
    for (int32_t character; (character = text_next(&cursor)) != 0; end = cursor) {
        width += (size_t)text_character_width(character);
        if (width > columns)
            break;
    }
    return (size_t)(end - text);
}

bool text_copy(char *destination, size_t size, const char *text)
{
    size_t length = strnlen(text, size);
    bool fits = length < size;
    if (!fits) {
        length = size - 1;
        while (length > 0 && ((uint8_t)text[length] & 0xC0) == 0x80)
            length--;
    }
    memmove(destination, text, length);
    destination[length] = '\0';
    return fits;
}

void text_sanitise(char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        int32_t character;
        size_t step = decode(text, left, &character);
        if (step == 0 || !text_character_is_safe(character)) {
            step = step > 0 ? step : 1;
            memset(text, '?', step);
        }
        text += step;
        left -= step;
    }
}

bool text_to_integer(const char *text, int64_t min, int64_t max, int64_t *value)
{
    const char *digits = text[0] == '-' ? text + 1 : text;
    if (digits[0] < '0' || digits[0] > '9')
        return false;
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno != 0 || *end != '\0' || number < min || number > max)
        return false;
    *value = number;
    return true;
}

char *text_escape_for_path(const char *text)
{
    struct buffer escaped = {0};
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        if (*byte >= 0x80 || isalnum(*byte) || *byte == '_' || *byte == '-')
            buffer_append(&escaped, byte, 1);
        else
            buffer_format(&escaped, "%%%02X", *byte);
    return buffer_take(&escaped);
}
