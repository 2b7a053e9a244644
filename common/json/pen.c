/* Each call either adds a node to the innermost open container, or appends a token. */
#include "common/json/pen.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/json/node.h"

enum {
    FIRST_TEXT_BYTES = 1000 /* which most messages fit in */
};

struct json_pen json_pen_for_text(void)
{
    struct json_pen pen = {.prints = true};
    buffer_reserve(&pen.text, FIRST_TEXT_BYTES);
    return pen;
}

struct json_pen json_pen_inside(struct json *container)
{
    return (struct json_pen){.open = {container}, .depth = 1};
}

struct json *json_pen_take(struct json_pen *pen)
{
    struct json *value = pen->prints ? json_new_printed(buffer_text(&pen->text)) : pen->root;
    buffer_free(&pen->text);
    pen->root = NULL;
    return value;
}

/* Trees */

static void attach(struct json_pen *pen, const char *key, struct json *value)
{
    if (pen->depth == 0)
        pen->root = value;
    else
        json_add(pen->open[pen->depth - 1], key, value);
}

static void enter(struct json_pen *pen, const char *key, struct json *container)
{
    assert(pen->depth < JSON_MAX_DEPTH);
    attach(pen, key, container);
    pen->open[pen->depth++] = container;
}

/* Text */

static void print_escaped(struct buffer *output, const char *text)
{
    char *quoted =
        cJSON_PrintUnformatted(&(cJSON){.type = cJSON_String, .valuestring = (char *)text});
    if (quoted == NULL)
        abort(); /* out of memory */
    buffer_append_text(output, quoted);
    free(quoted);
}

/* Nearly every string needs no escapes. cJSON prints those that do. */
static void print_quoted(struct buffer *output, const char *text)
{
    size_t length = 0;
    while ((unsigned char)text[length] >= ' ' && text[length] != '"' && text[length] != '\\')
        length++;
    if (text[length] != '\0') {
        print_escaped(output, text);
        return;
    }
    char *end = buffer_extend(output, length + 2);
    end[0] = end[length + 1] = '"';
    memcpy(end + 1, text, length);
}

static void print_key(struct json_pen *pen, const char *key)
{
    if (pen->needs_comma)
        *buffer_extend(&pen->text, 1) = ',';
    pen->needs_comma = true;
    if (key != NULL) {
        print_quoted(&pen->text, key);
        *buffer_extend(&pen->text, 1) = ':';
    }
}

static void print_token(struct json_pen *pen, const char *key, const char *token, size_t length)
{
    print_key(pen, key);
    memcpy(buffer_extend(&pen->text, length), token, length);
}

static void print_opening(struct json_pen *pen, const char *key, char bracket)
{
    print_token(pen, key, &bracket, 1);
    pen->needs_comma = false;
}

static void print_tree(struct json_pen *pen, const char *key, const struct json *value)
{
    enum json_type type = json_type(value);
    if (type == JSON_OBJECT || type == JSON_ARRAY) {
        print_opening(pen, key, type == JSON_OBJECT ? '{' : '[');
        JSON_EACH (child, value)
            print_tree(pen, type == JSON_OBJECT ? json_key(child) : NULL, child);
        (type == JSON_OBJECT ? json_close_object : json_close_array)(pen);
    } else if (value == NULL || type == JSON_NULL) {
        json_put_null(pen, key);
    } else if (type == JSON_BOOLEAN) {
        json_put_boolean(pen, key, json_boolean(value, false));
    } else if (type == JSON_STRING) {
        json_put_string(pen, key, json_string(value, NULL));
    } else {
        json_put_printed(pen, key, node_view(value)->valuestring); /* as a number is kept, too */
    }
}

/* Either */

void json_open_object(struct json_pen *pen, const char *key)
{
    if (pen->prints)
        print_opening(pen, key, '{');
    else
        enter(pen, key, json_new_object());
}

void json_open_array(struct json_pen *pen, const char *key)
{
    if (pen->prints)
        print_opening(pen, key, '[');
    else
        enter(pen, key, json_new_array());
}

static void leave(struct json_pen *pen, char bracket)
{
    pen->needs_comma = true;
    if (pen->prints)
        *buffer_extend(&pen->text, 1) = bracket;
    else
        pen->depth--;
}

void json_close_object(struct json_pen *pen)
{
    leave(pen, '}');
}

void json_close_array(struct json_pen *pen)
{
    leave(pen, ']');
}

void json_put_null(struct json_pen *pen, const char *key)
{
    if (pen->prints)
        print_token(pen, key, "null", strlen("null"));
    else
        attach(pen, key, json_new_null());
}

void json_put_boolean(struct json_pen *pen, const char *key, bool value)
{
    if (pen->prints)
        json_put_printed(pen, key, value ? "true" : "false");
    else
        attach(pen, key, json_new_boolean(value));
}

void json_put_integer(struct json_pen *pen, const char *key, int64_t value)
{
    if (pen->prints) {
        char digits[NUMBER_TEXT_SIZE];
        const char *start = integer_text(value, digits);
        print_token(pen, key, start, (size_t)(digits + NUMBER_TEXT_SIZE - 1 - start));
    } else {
        attach(pen, key, json_new_integer(value));
    }
}

void json_put_string(struct json_pen *pen, const char *key, const char *text)
{
    if (text == NULL) {
        json_put_null(pen, key);
    } else if (pen->prints) {
        print_key(pen, key);
        print_quoted(&pen->text, text);
    } else {
        attach(pen, key, json_new_string(text));
    }
}

void json_put_printed(struct json_pen *pen, const char *key, const char *text)
{
    if (pen->prints)
        print_token(pen, key, text, strlen(text));
    else
        attach(pen, key, json_new_printed(text));
}

void json_put(struct json_pen *pen, const char *key, struct json *value)
{
    if (pen->prints) {
        print_tree(pen, key, value);
        json_free(value);
    } else {
        attach(pen, key, value);
    }
}

void json_put_copy(struct json_pen *pen, const char *key, const struct json *value)
{
    if (pen->prints)
        print_tree(pen, key, value);
    else
        attach(pen, key, json_copy(value));
}
