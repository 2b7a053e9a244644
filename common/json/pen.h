/*
 * A pen writes one JSON value from front to back. The same calls build a `struct json` or print
 * straight to text, which is several times cheaper than building a tree only to print it:
 *
 *     struct json_pen pen = json_pen_for_text();
 *     json_open_object(&pen, NULL);
 *     json_put_integer(&pen, "x", 3);
 *     json_close_object(&pen);
 *     char *text = buffer_take(&pen.text);
 *
 * `key` is NULL for the outermost value and for an array's elements.
 */
#pragma once

#include "common/json/json.h"

/* Zeroed, it builds a tree. */
struct json_pen {
    bool prints;
    bool needs_comma;
    struct buffer text;
    struct json *root;
    struct json *open[JSON_MAX_DEPTH];
    int depth;
};

struct json_pen json_pen_for_text(void);

/* One that adds to an object or array that is already there. Nothing is taken from it. */
struct json_pen json_pen_inside(struct json *container);

/* What it wrote: a tree, or its text as json_new_printed. */
MUST_USE struct json *json_pen_take(struct json_pen *pen);

void json_open_object(struct json_pen *pen, const char *key);
void json_close_object(struct json_pen *pen);
void json_open_array(struct json_pen *pen, const char *key);
void json_close_array(struct json_pen *pen);

void json_put_null(struct json_pen *pen, const char *key);
void json_put_boolean(struct json_pen *pen, const char *key, bool value);
void json_put_integer(struct json_pen *pen, const char *key, int64_t value);
void json_put_string(struct json_pen *pen, const char *key, const char *text); /* NULL is null */
void json_put_printed(struct json_pen *pen, const char *key, const char *text);

/* A value that is already built. The first takes it over; to the second, NULL is null. */
void json_put(struct json_pen *pen, const char *key, struct json *value);
void json_put_copy(struct json_pen *pen, const char *key, const struct json *value);
