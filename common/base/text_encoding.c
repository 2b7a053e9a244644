/* Turns files, as editors save them, into plain UTF-8. */
#include <iconv.h>
#include <string.h>

#include "common/base/text.h"

struct byte_order_mark {
    const char *bytes;
    size_t length;
    const char *encoding;
};

/* UTF-32 comes first, since one of its marks begins with one of UTF-16's. */
static const struct byte_order_mark marks[] = {
    {"\xFF\xFE\0\0", 4, "UTF-32LE"},
    {"\0\0\xFE\xFF", 4, "UTF-32BE"},
    {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},
};

static const struct byte_order_mark utf8_mark = {"\xEF\xBB\xBF", 3, "UTF-8"};

static bool starts_with(const struct buffer *contents, const struct byte_order_mark *mark)
{
    return contents->length >= mark->length &&
           memcmp(contents->data, mark->bytes, mark->length) == 0;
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
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (starts_with(contents, &marks[i]) && !convert(contents, marks[i].encoding))
            return problem_set(problem, "it is marked as %s but is damaged; save it as UTF-8",
                               marks[i].encoding);
    }
    while (starts_with(contents, &utf8_mark))
        buffer_consume(contents, utf8_mark.length);

    const char *text = buffer_text(contents);
    size_t valid = text_valid_length(text, strlen(text));
    if (valid < contents->length)
        return problem_set(problem, "line %zu is not UTF-8 text; save the file as UTF-8",
                           line_at(text, valid));
    return true;
}
