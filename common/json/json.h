/*
 * JSON values: strict parsing, typed reading, building and printing. This folder is the only code
 * that touches cJSON, which by itself accepts much that is not JSON.
 *
 * A value owns its children, and json_free releases a root. Every reader accepts NULL as "absent",
 * so look-ups chain: json_get_integer(json_get(params, "to"), "x", 0).
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/base/problem.h"

enum {
    JSON_MAX_DEPTH = 32
};

/* The largest integer that every JSON reader holds exactly: 2^53 - 1. */
#define JSON_MAX_INTEGER INT64_C(9007199254740991)

struct json;

enum json_type {
    JSON_ABSENT,
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
};

/* Parsing. Each returns NULL on failure, with the line and column in `problem` (which may be NULL).
 */

/*
 * Exactly one JSON value in valid UTF-8, at most JSON_MAX_DEPTH deep, with no repeated key and no
 * U+0000. Numbers print back exactly as they were written.
 */
MUST_USE struct json *json_parse(const char *text, size_t length, struct problem *problem);

/* json_parse for a file's bytes, which may have a byte-order mark or be UTF-16. */
MUST_USE struct json *json_parse_document(const char *bytes, size_t length,
                                          struct problem *problem);

/* json_parse_document on a file of at most `max_bytes`. The problem begins with the path. */
MUST_USE struct json *json_parse_file(const char *path, size_t max_bytes, struct problem *problem);

void json_free(struct json *value);

/* Reading. Pointers that come back are borrowed from the value. */

enum json_type json_type(const struct json *value);

/* True for a whole number within plus or minus JSON_MAX_INTEGER. */
bool json_is_integer(const struct json *value);

/* These give `fallback` when the value is absent or of another type. */
int64_t json_integer(const struct json *value, int64_t fallback);
double json_number(const struct json *value, double fallback);
bool json_boolean(const struct json *value, bool fallback);
const char *json_string(const struct json *value, const char *fallback);

/* An object's member, or NULL. Keys are case-sensitive. */
const struct json *json_get(const struct json *object, const char *key);

/* These give `fallback` when the member is absent or of another type; for json_get_int, also when
 * it does not fit an int. */
int64_t json_get_integer(const struct json *object, const char *key, int64_t fallback);
int json_get_int(const struct json *object, const char *key, int fallback);
bool json_get_boolean(const struct json *object, const char *key, bool fallback);
const char *json_get_string(const struct json *object, const char *key, const char *fallback);

/* The children of an array or object. json_count and json_at walk them, so loop with JSON_EACH. */
size_t json_count(const struct json *container);
const struct json *json_at(const struct json *container, size_t index);
const struct json *json_first(const struct json *container);
const struct json *json_next(const struct json *child);
const char *json_key(const struct json *member); /* NULL for an array's element */

#define JSON_EACH(child, container)                                         \
    for (const struct json *child = json_first(container); (child) != NULL; \
         (child) = json_next(child))

/* The same value, whatever the order of the keys. */
bool json_equal(const struct json *left, const struct json *right);

/* Building. Keys and strings are copied, and must be valid UTF-8. */

MUST_USE struct json *json_new_object(void);
MUST_USE struct json *json_new_array(void);
MUST_USE struct json *json_new_null(void);
MUST_USE struct json *json_new_boolean(bool value);
MUST_USE struct json *json_new_integer(int64_t value);
MUST_USE struct json *json_new_number(double value);
MUST_USE struct json *json_new_string(const char *text);   /* null when `text` is NULL */
MUST_USE struct json *json_copy(const struct json *value); /* null when `value` is NULL */

/* JSON that is already printed, to be printed again as it is. It cannot be read. */
MUST_USE struct json *json_new_printed(const char *text);

/*
 * Each adds a child at the end of `parent`, which then owns it: under `key` in an object, which
 * must not have that key yet, or with a NULL `key` in an array. Those that return the child let
 * the caller go on filling it.
 */
struct json *json_add(struct json *parent, const char *key, struct json *child);
struct json *json_add_object(struct json *parent, const char *key);
struct json *json_add_array(struct json *parent, const char *key);
void json_add_null(struct json *parent, const char *key);
void json_add_boolean(struct json *parent, const char *key, bool value);
void json_add_integer(struct json *parent, const char *key, int64_t value);
void json_add_number(struct json *parent, const char *key, double value);
void json_add_string(struct json *parent, const char *key, const char *text); /* NULL adds null */

/* Changing. */

/* json_get, for a member that the caller will change. */
struct json *json_edit(struct json *object, const char *key);

/* json_add that replaces, in its place, a member that has this key. */
struct json *json_set(struct json *object, const char *key, struct json *child);

/* Puts `replacement` where `child` of `parent` is, and frees `child`. */
void json_replace(struct json *parent, const struct json *child, struct json *replacement);

/* Takes `child` (which may be NULL) out of `parent`, and hands it to the caller. */
MUST_USE struct json *json_detach(struct json *parent, const struct json *child);

/* Printing. */

/* Appends the value on one line, with no newline. */
void json_print(const struct json *value, struct buffer *output);

/* json_print into new text, which the caller frees. */
MUST_USE char *json_to_text(const struct json *value);

/* Appends the value for people to read: indented, with short containers on one line, and a final
 * newline. */
void json_print_pretty(const struct json *value, struct buffer *output);

/* The member of `object` with this key, made an object first if it is not one. */
struct json *json_section(struct json *object, const char *key);
