/*
 * A table of fields describes a struct's JSON once, for both reading and writing. A row names a
 * member, whose C type says what JSON it takes, and adds whatever the type cannot say:
 *
 *     struct pet {                    const struct field pet_fields[] = {
 *         const char *name;               {FIELD(pet, name)},
 *         int age;                        {FIELD(pet, age), RANGE(0, 30), DEFAULT(1)},
 *         bool is_tame;                   {FIELD(pet, is_tame), KEY("tame")},
 *         enum mood mood;                 {FIELD(pet, mood), AS_WORD(mood_words)},
 *         const struct home *home;        {POINTER(pet, home), AS_OBJECT(home_fields), NULLABLE},
 *         const char **tricks;            {LIST(pet, tricks, trick_count)},
 *         int trick_count;                FIELDS_END,
 *     };                              };
 *
 *     struct pet pet = {0};
 *     if (fields_decode(pet_fields, json, &pet, &region, &problem)) ...
 *     struct json *again = fields_encode(pet_fields, &pet);
 *
 * These types need nothing added: bool, an integer of any width, double, `const char *`, a char
 * array, and `const struct json *`, which is borrowed from the JSON that was read. Reading ignores
 * members that the table lacks, and its problems say where: "home.rooms[2] must be a string".
 */
#pragma once

#include <stddef.h>

#include "common/base/region.h"
#include "common/json/pen.h"
#include "common/rules/battle/damage.h"

struct field;

/* Reads an object into a zeroed struct. Its lists and text go into `region`, even on failure. With
 * no region, text is borrowed from the JSON, and the table may have no LIST or POINTER. */
MUST_USE bool fields_decode(const struct field *table, const struct json *json, void *target,
                            struct region *region, struct problem *problem);

/* A new object, which the caller frees. */
MUST_USE struct json *fields_encode(const struct field *table, const void *source);

/* The same members, added to an object that has none of them yet. */
void fields_add(struct json *object, const struct field *table, const void *source);

/* A new object, for a struct that was built in `region`, which it then releases. */
MUST_USE struct json *fields_encode_and_free(const struct field *table, const void *source,
                                             struct region *region);

/* For the store: an object that begins with the number of its `format`, and that is read only in
 * that format, with no region. */
MUST_USE struct json *fields_encode_stored(const struct field *table, int format,
                                           const void *source);
MUST_USE bool fields_decode_stored(const struct field *table, int format, const struct json *json,
                                   void *target);

/* The same, as text. The caller frees the first's. The second's table may borrow no text. */
MUST_USE char *fields_print_stored(const struct field *table, int format, const void *source);
MUST_USE bool fields_parse_stored(const struct field *table, int format, const char *text,
                                  void *target);

/* clang-format off */

/* A row begins with where its value is, in `struct tag`. */

#define FIELD(tag, member) FIELD_AT(#member, tag, member, FIELD_OF(tag, member))

/* One value behind a pointer. It is NULL if the JSON has none. */
#define POINTER(tag, member) \
    FIELD_AT(#member, tag, member, *FIELD_OF(tag, member)), .layout = LAYOUT_POINTER

/* Any number of values behind a pointer, and the member that counts them. */
#define LIST(tag, member, count) \
    FIELD_AT(#member, tag, member, *FIELD_OF(tag, member)), .layout = LAYOUT_LIST, \
    FIELD_COUNT(tag, count)

/* An array in the struct itself: partly filled and counted, or always full. */
#define ARRAY(tag, member, count) FULL_ARRAY(tag, member), FIELD_COUNT(tag, count)
#define FULL_ARRAY(tag, member) \
    FIELD_AT(#member, tag, member, *FIELD_OF(tag, member)), .layout = LAYOUT_ARRAY, \
    .most = COUNT_OF(FIELD_OF(tag, member))

/* An array that an enum indexes. It stands for one row for each of the enum's words. */
#define EACH(tag, member, words) \
    FIELD_AT(#member, tag, member, *FIELD_OF(tag, member)), .layout = LAYOUT_EACH, .keys = (words)

/* The struct itself, for a key that gathers several of its members. */
#define WHOLE(json_key) .name = (json_key)

/* A variable that is in no struct. */
#define VALUE(json_key, c_type) \
    .name = (json_key), .size = sizeof(c_type), .type = FIELD_TYPE(*(c_type *)0)

/* The key is the member's name, unless the row gives another. */
#define KEY(json_key) .key = (json_key)

/* What the value is. In a list or array, this is about each element. */

#define RANGE(least, greatest) .min = (least), .max = (greatest)
#define NOT_EMPTY .min = 1
/* Text of so many characters, none of which could command a terminal. */
#define AS_TEXT(shortest, longest) RANGE(shortest, longest)
#define AS_ID .kind = FIELD_ID
/* An enum, or an integer that holds one, as a word from a list that ends with NULL. */
#define AS_WORD(list) .kind = FIELD_WORD, .words = (list)
#define AS_OBJECT(fields) .kind = FIELD_OBJECT, .table = (fields)
/* A struct whose members lie among those of its parent, with no object of their own. */
#define AS_INLINE(fields) .kind = FIELD_INLINE, .table = (fields)
/* A list of structs as one object. The table's first row gives each its key. The value is an object
 * of the other rows, as in {"mage": {"level": 2}}, or the second row alone: {"potion": 3}. */
#define AS_MAP_OF_OBJECTS(fields) .kind = FIELD_MAP_OF_OBJECTS, .table = (fields)
#define AS_MAP_OF_VALUES(fields) .kind = FIELD_MAP_OF_VALUES, .table = (fields)
/* A pointer to a struct that begins with its id, as that id. The reader's `find` looks it up. */
#define AS_REFERENCE(to) .kind = FIELD_REFERENCE, .target = (to)
#define AS_CUSTOM(reader, writer) .kind = FIELD_CUSTOM, .read = (reader), .write = (writer)
/* Runs once the value has been read, to refuse or complete it. */
#define CHECKED_BY(function) .check = (function)

/* Limits on the length of a list. An array has its own greatest length. */
#define AT_LEAST(count) .fewest = (count)
#define AT_MOST(count) .most = (count)

/* When there is no value. Without one of these, the JSON must have the member. */

/* It may be left out, and the struct then keeps what it had, or takes the default. */
#define OPTIONAL .is_optional = true
#define DEFAULT(integer) OPTIONAL, .fallback = (integer)
#define DEFAULT_TEXT(text) OPTIONAL, .fallback_text = (text)
/* The same, and it is not written while it is zero, empty or the given value. */
#define SPARSE OPTIONAL, .is_sparse = true
#define SPARSE_AT(integer) SPARSE, .fallback = (integer)
/* JSON has null where the struct has NULL, "", zeroes or the given value. In a list or array, this
 * is about each element. A NULL that is not NULLABLE is left out. */
#define NULLABLE .is_nullable = true
#define NULL_AT(integer) NULLABLE, .fallback = (integer)
/* A bool says whether there is a value. Goes with OPTIONAL or NULLABLE. */
#define PRESENT_IF(tag, flag) FIELD_COUNT(tag, flag)

/* The row counts only where this is true of the struct, whose earlier rows have been read. */
#define ONLY_IF(function) .applies = (function)

#define FIELDS_END {.name = NULL}

/* A row that stands for all of another table, of the same struct or of its first member. */
#define INCLUDE(fields) WHOLE(#fields), AS_INLINE(fields)

/* A short table in place, inside a row of another. */
#define FIELDS(...) ((const struct field[]){__VA_ARGS__, FIELDS_END})

/* The rest is for codecs that need more than a table: CUSTOM, CHECKED_BY and REFERENCE rows. */

#define FIELD_OF(tag, member) (((struct tag *)0)->member)
#define FIELD_AT(member_name, tag, member, value) \
    .name = (member_name), .offset = offsetof(struct tag, member), \
    .size = FIELD_SIZE(value), .type = FIELD_TYPE(value)
#define FIELD_COUNT(tag, member) \
    .count_offset = offsetof(struct tag, member), .count_size = sizeof FIELD_OF(tag, member)
#define FIELD_SIZE(value) sizeof(value) /* NOLINT(bugprone-sizeof-expression): may be a pointer */
#define FIELD_TYPE(value) _Generic(&(value), \
    char (*)[FIELD_SIZE(value)]: C_CHARS, const char (*)[FIELD_SIZE(value)]: C_CHARS, \
    default: _Generic((value), \
        bool: C_BOOL, double: C_DOUBLE, const char *: C_STRING, const struct json *: C_JSON, \
        signed char: C_SIGNED, short: C_SIGNED, int: C_SIGNED, long: C_SIGNED, \
        long long: C_SIGNED, unsigned char: C_UNSIGNED, unsigned short: C_UNSIGNED, \
        unsigned: C_UNSIGNED, unsigned long: C_UNSIGNED, unsigned long long: C_UNSIGNED, \
        default: C_OTHER))

enum c_type { C_OTHER, C_BOOL, C_SIGNED, C_UNSIGNED, C_DOUBLE, C_STRING, C_CHARS, C_JSON };
enum field_layout { LAYOUT_ONE, LAYOUT_POINTER, LAYOUT_LIST, LAYOUT_ARRAY, LAYOUT_EACH };

/* clang-format on */

enum field_kind {
    FIELD_PLAIN, /* as its C type says */
    FIELD_ID,
    FIELD_WORD,
    FIELD_OBJECT,
    FIELD_INLINE,
    FIELD_MAP_OF_OBJECTS,
    FIELD_MAP_OF_VALUES,
    FIELD_REFERENCE,
    FIELD_CUSTOM,
};

enum {
    ID_MAX_BYTES = 31
};

struct reader {
    struct region *region;
    const void *context; /* for the table's own functions */
    /* What a reference names in `catalogue`; or NULL, after reader_fail. */
    const void *(*find)(struct reader *reader, int target, const char *id);
    const void *catalogue;
    int int_limit; /* if above 0, the greatest size of an `int` whose row gives no range */
    struct problem place, cause; /* of a failure */
};

struct writer {
    struct json_pen *pen;
    const void *context;
    /* If set, it hears of each reference that is written. */
    void (*note)(void *notes, int target, const void *referred);
    void *notes;
};

struct field {
    const char *name, *key;
    const char *const *keys;
    size_t offset, size; /* the size is that of one value */
    size_t count_offset, count_size;
    size_t fewest, most;        /* a `most` of 0 is no limit */
    int64_t min, max, fallback; /* with both limits 0, the C type sets them */
    const char *fallback_text;
    const char *const *words;
    const struct field *table;
    bool (*read)(struct reader *reader, const struct json *json, void *value);
    void (*write)(struct writer *writer, const char *key, const void *value);
    bool (*check)(struct reader *reader, const struct json *json, void *value);
    bool (*applies)(const void *owner);
    enum field_layout layout;
    enum c_type type;
    enum field_kind kind;
    int target;
    bool is_optional, is_sparse, is_nullable;
};

static inline const char *field_key(const struct field *field)
{
    return field->key ? field->key : field->name;
}

/* These read into the struct `target`: all of a table's members of an object, one of them, or one
 * whose JSON is already at hand (NULL if it was left out). */
MUST_USE bool fields_read(struct reader *reader, const struct field *table,
                          const struct json *object, void *target);
MUST_USE bool field_read_member(struct reader *reader, const struct field *field,
                                const struct json *object, void *target);
MUST_USE bool field_read(struct reader *reader, const struct field *field, const struct json *json,
                         void *target);

/* Their opposites. The first two write into the object that the pen has open. */
void fields_write(struct writer *writer, const struct field *table, const void *source);
void field_write_member(struct writer *writer, const struct field *field, const void *source);
void field_write(struct writer *writer, const char *key, const struct field *field,
                 const void *source);

/* fields_write, in an object of its own. */
void fields_write_object(struct writer *writer, const char *key, const struct field *table,
                         const void *source);

/* For an AS_CUSTOM row that holds a `char *` which the struct owns, and which may be NULL. */
MUST_USE bool owned_text_read(struct reader *reader, const struct json *json, void *value);
void owned_text_write(struct writer *writer, const char *key, const void *value);

/* Fails, with a cause that completes a sentence about the place: "must be a list". */
#define reader_fail(reader, ...) problem_set(&(reader)->cause, __VA_ARGS__)

/* The elements of a LIST or ARRAY row, in the struct `owner`. */
struct elements {
    void *first;
    size_t size;
    int count;
};

struct elements field_elements(const struct field *field, const void *owner);

static inline void *element_at(struct elements list, int index)
{
    return (char *)list.first + (size_t)index * list.size;
}

/* For elements that begin with a `const char *` id. If none has the id, the result is NULL, and
 * reader_find also fails with the nearest id that one has. */
const char *element_id(struct elements list, int index);
const void *elements_find(struct elements list, const char *id);
const void *reader_find(struct reader *reader, struct elements list, const char *noun,
                        const char *id);

/* A failure learns its place on the way out, so success pays nothing for it. Each of these adds one
 * step to the front of the place, and returns false. */
bool reader_blame(struct reader *reader, const char *key);
bool reader_blame_index(struct reader *reader, size_t index);

/* Turns a failure into a sentence, and returns false. `whole` names the value that was read. */
bool reader_report(const struct reader *reader, const char *whole, struct problem *problem);

/* The index of a word in a list that ends with NULL, or else that of the NULL. */
unsigned word_index(const char *const *words, const char *word);

/* The same, but `fallback` for a word that is NULL or not there. */
int word_index_or(const char *const *words, const char *word, int fallback);
