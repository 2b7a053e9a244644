/*
 * Tables that describe a struct's JSON once, for both reading and writing. Private to this folder.
 * A table is an array of fields that ends with FIELDS_END.
 */
#pragma once

#include <stddef.h>

#include "common/codec/battle/catalogue.h"
#include "common/rules/battle/setup.h"

struct reader;
struct writer;

/* Each kind, and the type of the member that it describes. */
enum field_kind {
    FIELD_INTEGER,   /* uint8_t, int16_t, int or int64_t, from `min` to `max` */
    FIELD_BOOLEAN,   /* bool */
    FIELD_WORD,      /* an enum, or a uint8_t that holds one: an index into `words` */
    FIELD_ID,        /* const char *, in snake_case */
    FIELD_TEXT,      /* const char *, of `min` to `max` characters */
    FIELD_OPTIONAL,  /* a uint8_t unit or side up to `max`; nobody is null */
    FIELD_PLAYER,    /* a uint8_t player, by name; the AI is null */
    FIELD_TILE,      /* struct tile */
    FIELD_REFERENCE, /* a pointer to a `definition`, by id */
    FIELD_OBJECT,    /* a struct, described by the table `inner` */
    FIELD_ARRAY,     /* an array of `min` to `max` elements, each described by the field `inner` */
    FIELD_LIST,      /* the same behind a pointer */
    FIELD_CUSTOM,    /* anything, through `read` and `write` */
};

/* Whether JSON must have the member. NULL pointers are never written. */
enum field_use {
    FIELD_REQUIRED,
    FIELD_DEFAULT, /* left out, a number or word is `fallback` and anything else zero */
    FIELD_SPARSE,  /* the same, and then it is not written either */
};

struct field {
    const char *key;
    enum field_kind kind;
    enum field_use use;
    size_t offset;
    size_t size;
    int64_t min, max, fallback;
    const char *const *words;
    enum definition_kind definition;
    const struct field *inner;
    size_t count_offset, count_size; /* an array's count; with no size it always has `max` */
    /* The whole of FIELD_CUSTOM; for an object, `read` is an optional check after its table. */
    bool (*read)(struct reader *reader, const struct json *json, void *member);
    struct json *(*write)(struct writer *writer, const void *member);
};

/* clang-format off */
#define MEMBER_SIZE(type, member) sizeof(((type *)0)->member)
/* Where a field is: a member under its own name or another, or an element of an array. */
#define MEMBER_AS(name, type, member) \
    .key = (name), .offset = offsetof(type, member), .size = MEMBER_SIZE(type, member)
#define MEMBER(type, member) MEMBER_AS(#member, type, member)
#define POINTER_AS(name, type, member) \
    .key = (name), .offset = offsetof(type, member), .size = sizeof(void *)
#define POINTER(type, member) POINTER_AS(#member, type, member)
#define ELEMENT(type) .size = sizeof(type)

/* What it is. */
#define AS_INTEGER(least, most) .kind = FIELD_INTEGER, .min = (least), .max = (most)
#define AS_SIDE AS_INTEGER(0, BATTLE_SIDES - 1)
#define AS_UNIT AS_INTEGER(0, BATTLE_MAX_UNITS - 1)
#define AS_SIDE_OR_NULL .kind = FIELD_OPTIONAL, .max = BATTLE_SIDES - 1
#define AS_UNIT_OR_NULL .kind = FIELD_OPTIONAL, .max = BATTLE_MAX_UNITS - 1
#define AS_BOOLEAN .kind = FIELD_BOOLEAN
#define AS_WORD(table) .kind = FIELD_WORD, .words = (table)
#define AS_ID .kind = FIELD_ID
#define AS_TEXT(least, most) .kind = FIELD_TEXT, .min = (least), .max = (most)
#define AS_NAME AS_TEXT(1, DEFINITION_MAX_NAME_CHARACTERS)
#define AS_PLAYER .kind = FIELD_PLAYER
#define AS_TILE .kind = FIELD_TILE
#define AS_REFERENCE(to) .kind = FIELD_REFERENCE, .definition = DEFINITION_##to
#define AS_OBJECT(table) .kind = FIELD_OBJECT, .inner = (table)
#define AS_ARRAY(element, most) .kind = FIELD_ARRAY, .inner = &(element), .max = (most)
#define AS_LIST(element, most) .kind = FIELD_LIST, .inner = &(element), .max = (most)
#define AS_CUSTOM(reader, writer) .kind = FIELD_CUSTOM, .read = (reader), .write = (writer)
#define COUNTED_BY(type, member) \
    .count_offset = offsetof(type, member), .count_size = MEMBER_SIZE(type, member)

/* When it may be left out. */
#define DEFAULT(value) .use = FIELD_DEFAULT, .fallback = (value)
#define SPARSE .use = FIELD_SPARSE

#define FIELDS_END {.key = NULL}
/* clang-format on */

/* Reading. A failure leaves the struct partly filled, and its place and cause in the reader. */

struct reader {
    const struct battle_definitions *definitions;
    const struct battle_setup *setup; /* the players, and the size of the map; or NULL */
    struct region *region;            /* for lists and text; without one, text borrows from JSON */
    struct problem place;
    struct problem cause;
};

/* Reads a value, which is NULL if it was left out, into a zeroed `member`. */
MUST_USE bool field_read(struct reader *reader, const struct field *field, const struct json *json,
                         void *member);

/* Reads a JSON array of up to `capacity` into zeroed `elements`. */
MUST_USE bool field_read_array(struct reader *reader, const struct field *element,
                               const struct json *json, void *elements, size_t capacity);

/* `field_read` for a member's key, where the field is one that JSON holds as a string. */
MUST_USE bool field_read_key(struct reader *reader, const struct field *field,
                             const struct json *json, void *member);

/* Reads one member, or each member in a table, of `object` into the zeroed struct `target`. */
MUST_USE bool field_read_member(struct reader *reader, const struct field *field,
                                const struct json *object, void *target);
MUST_USE bool fields_read(struct reader *reader, const struct field *table,
                          const struct json *object, void *target);

/* The index of a word in a table that ends with NULL, or else that of the NULL. */
unsigned word_index(const char *const *words, const char *word);

/* Fails, with a cause that completes a sentence about the place: "must be a list". */
#define reader_fail(reader, ...) problem_set(&(reader)->cause, __VA_ARGS__)

/* Each adds to the front of a failure's place as it unwinds, and returns false. Success therefore
 * pays nothing for knowing where it is. */
bool reader_blame(struct reader *reader, const char *key);
bool reader_blame_index(struct reader *reader, size_t index);

/* Turns a failure into a sentence, and returns false. `whole` names the value that was read. */
bool reader_report(const struct reader *reader, const char *whole, struct problem *problem);

/* Writing. */

struct writer {
    const struct battle_setup *setup; /* the players; NULL if no field names one */
    struct usage *usage;              /* collects the definitions referred to; or NULL */
};

MUST_USE struct json *field_write(struct writer *writer, const struct field *field,
                                  const void *member);

/* Adds one member, or each member in a table, of the struct `source` to `object`. */
void field_write_member(struct writer *writer, const struct field *field, const void *source,
                        struct json *object);
void fields_write(struct writer *writer, const struct field *table, const void *source,
                  struct json *object);

/* The id by which to refer to a definition, which is noted as used. */
const char *writer_refer(struct writer *writer, enum definition_kind kind, const void *definition);

/* A player's name, or NULL for the AI. */
const char *player_name(const struct battle_setup *setup, uint8_t player);

MUST_USE struct json *tile_encode(struct tile tile);
MUST_USE struct json *tile_set_encode(struct tile_set tiles);
