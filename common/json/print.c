/* Printing JSON values. A pen writes every token; this file only chooses where lines break. */
#include "common/json/pen.h"

enum {
    PRETTY_COLUMNS = 100,
    PRETTY_INDENT = 2,
};

void json_print(const struct json *value, struct buffer *output)
{
    struct json_pen pen = {.prints = true, .text = *output};
    json_put_copy(&pen, NULL, value);
    *output = pen.text;
}

char *json_to_text(const struct json *value)
{
    struct buffer text = {0};
    json_print(value, &text);
    return buffer_take(&text);
}

static void print_key(const struct json *member, struct buffer *output)
{
    if (json_key(member) == NULL)
        return;
    struct json *key = json_new_string(json_key(member));
    json_print(key, output);
    json_free(key);
    buffer_append_text(output, ": ");
}

static const char *brackets_of(const struct json *container)
{
    return json_type(container) == JSON_OBJECT ? "{}" : "[]";
}

/* Prints the value on one line, giving up once the output is longer than `limit`. */
static bool print_inline(const struct json *value, size_t limit, struct buffer *output)
{
    if (json_first(value) == NULL) {
        json_print(value, output);
        return output->length <= limit;
    }
    buffer_append(output, &brackets_of(value)[0], 1);
    JSON_EACH (child, value) {
        print_key(child, output);
        if (!print_inline(child, limit, output))
            return false;
        buffer_append_text(output, json_next(child) != NULL ? ", " : "");
    }
    buffer_append(output, &brackets_of(value)[1], 1);
    return output->length <= limit;
}

static void print_indented(const struct json *value, int indent, size_t line_start,
                           struct buffer *output)
{
    size_t start = output->length;
    if (print_inline(value, line_start + PRETTY_COLUMNS - 1, output) || json_first(value) == NULL)
        return;

    buffer_set_length(output, start);
    buffer_format(output, "%c\n", brackets_of(value)[0]);
    JSON_EACH (child, value) {
        size_t child_line = output->length;
        buffer_format(output, "%*s", indent + PRETTY_INDENT, "");
        print_key(child, output);
        print_indented(child, indent + PRETTY_INDENT, child_line, output);
        buffer_append_text(output, json_next(child) != NULL ? ",\n" : "\n");
    }
    buffer_format(output, "%*s%c", indent, "", brackets_of(value)[1]);
}

void json_print_pretty(const struct json *value, struct buffer *output)
{
    print_indented(value, 0, output->length, output);
    buffer_append_text(output, "\n");
}
