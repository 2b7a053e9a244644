/* Turns files, as editors save them, into plain UTF-8. */
#include <iconv.h>
#include <string.h>

#include "common/base/text.h"

static bool starts_with(const struct buffer *contents, const char *mark)
{
    return contents->length >= strlen(mark) && memcmp(contents->data, mark, strlen(mark)) == 0;
}

/* With no mark, UTF-16 still shows itself: these files begin with ASCII, so one byte is zero. */
static const char *detect_utf16(const struct buffer *contents)
{
    if (contents->length < 2)
        return NULL;
    const char *bytes = contents->data;
    if (starts_with(contents, "\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if (starts_with(contents, "\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

static bool convert(struct buffer *contents, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;

    /* Two bytes of UTF-16 become at most three of UTF-8. */
    struct buffer converted = {0};
    size_t room = contents->length * 2;
    char *output = buffer_reserve(&converted, room);
    char *input = contents->data;
    size_t left = contents->length;
    bool whole = iconv(converter, &input, &left, &output, &room) != (size_t)-1;
    iconv_close(converter);

    buffer_set_length(&converted, (size_t)(output - converted.data));
    buffer_free(contents);
    *contents = converted;
    return whole;
}

static size_t line_at(const char *text, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

bool text_decode_file(struct buffer *contents, struct problem *problem)
{
    const char *encoding = detect_utf16(contents);
    if (encoding != NULL && !convert(contents, encoding))
        return problem_set(problem, "it looks like UTF-16 but is damaged; save it as UTF-8");

    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    while (starts_with(contents, byte_order_mark))
        buffer_consume(contents, strlen(byte_order_mark));

    const char *text = buffer_text(contents);
    size_t valid = text_valid_length(text, strlen(text));
    if (valid < contents->length)
        return problem_set(problem, "line %zu is not UTF-8 text; save the file as UTF-8",
                           line_at(text, valid));
    return true;
}
