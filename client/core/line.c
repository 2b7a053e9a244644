/* A line of styled text. */
#include "client/core/line.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"
#include "common/base/text.h"

static void add_span(struct line *line, struct span span)
{
    line->spans = memory_resize_array(line->spans, line->span_count + 1, sizeof span);
    line->spans[line->span_count++] = span;
}

void line_text_list(struct line *line, enum style style, const char *format, va_list arguments)
{
    struct buffer text = {0};
    buffer_format_list(&text, format, arguments);
    if (text.length > SPAN_MAX_BYTES)
        buffer_set_length(&text, text_valid_length(text.data, SPAN_MAX_BYTES));
    add_span(line, (struct span){.kind = SPAN_TEXT, .style = style, .text = buffer_take(&text)});
}

void line_text(struct line *line, enum style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    line_text_list(line, style, format, arguments);
    va_end(arguments);
}

void line_title(struct line *line, enum style style, const char *text)
{
    if (text[0] >= 'a' && text[0] <= 'z')
        line_text(line, style, "%c%s", text[0] - 'a' + 'A', text + 1);
    else
        line_text(line, style, "%s", text);
}

void line_symbol(struct line *line, enum style style, const char *symbol)
{
    add_span(line,
             (struct span){.kind = SPAN_SYMBOL, .style = style, .text = memory_copy_text(symbol)});
}

void line_gauge(struct line *line, enum style style, int64_t value, int64_t maximum)
{
    add_span(line,
             (struct span){.kind = SPAN_GAUGE, .style = style, .value = value, .maximum = maximum});
}

void line_cell(struct line *line)
{
    add_span(line, (struct span){.kind = SPAN_CELL});
}

void line_last_cell(struct line *line)
{
    add_span(line, (struct span){.kind = SPAN_LAST_CELL});
}

void line_set_look(struct line *line, const char *look)
{
    free(line->look);
    line->look = memory_copy_text(look);
}

void line_clear(struct line *line)
{
    for (size_t i = 0; i < line->span_count; i++)
        free(line->spans[i].text);
    free(line->spans);
    free(line->look);
    *line = (struct line){0};
}

char *line_words(const struct line *line)
{
    struct buffer words = {0};
    bool gap = false;
    for (size_t i = 0; i < line->span_count; i++) {
        if (line->spans[i].kind != SPAN_TEXT) {
            gap = true;
            continue;
        }
        for (const char *byte = line->spans[i].text; *byte != '\0'; byte++) {
            if (gap && *byte == ' ' && (words.length == 0 || words.data[words.length - 1] == ' '))
                continue;
            if (gap && words.length > 0 && *byte != ' ' && words.data[words.length - 1] != ' ') {
                /* Read aloud, a note must not run into what it is about: "+58, 443 to go". */
                buffer_append_text(&words, line->spans[i].style == STYLE_DIM ? ", " : " ");
            }
            gap = false;
            buffer_append(&words, byte, 1);
        }
    }
    return buffer_take(&words);
}

enum style style_of_element(const char *element)
{
    static const struct {
        const char *id;
        enum style style;
    } elements[] = {
        {"fire", STYLE_FIRE}, {"ice", STYLE_ICE}, {"wind", STYLE_WIND}, {"earth", STYLE_EARTH}};
    for (size_t i = 0; element != NULL && i < COUNT_OF(elements); i++)
        if (strcmp(element, elements[i].id) == 0)
            return elements[i].style;
    return STYLE_NORMAL;
}
