/* Reads structs as their tables direct, checking every value on the way. */
#include "common/codec/fields.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/codec/members.h"

unsigned word_index(const char *const *words, const char *word)
{
    unsigned index = 0;
    while (words[index] && strcmp(words[index], word) != 0)
        index++;
    return index;
}

int word_index_or(const char *const *words, const char *word, int fallback)
{
    return word && words[word_index(words, word)] ? (int)word_index(words, word) : fallback;
}

/* Failures */

static const char *place_separator(const struct reader *reader)
{
    return reader->place.text[0] == '\0' || reader->place.text[0] == '[' ? "" : ".";
}

bool reader_blame(struct reader *reader, const char *key)
{
    return problem_set(&reader->place, "%s%s%s", key, place_separator(reader), reader->place.text);
}

bool reader_blame_index(struct reader *reader, size_t index)
{
    return problem_set(&reader->place, "[%zu]%s%s", index, place_separator(reader),
                       reader->place.text);
}

bool reader_report(const struct reader *reader, const char *whole, struct problem *problem)
{
    const char *place = reader->place.text[0] != '\0' ? reader->place.text : whole;
    return problem_set(problem, "%s %s", place, reader->cause.text);
}

static bool fail_unknown(struct reader *reader, const char *noun, const struct nearest *nearest)
{
    if (nearest->best)
        return reader_fail(reader, "names the unknown %s '%.64s'; did you mean '%s'?", noun,
                           nearest->typed, nearest->best);
    return reader_fail(reader, "names the unknown %s '%.64s'", noun, nearest->typed);
}

/* Lists */

struct elements field_elements(const struct field *field, const void *owner)
{
    const void *first = (const char *)owner + field->offset;
    struct elements list = {.size = field->size, .count = (int)load_count(field, owner)};
    store_pointer((void *)&list.first, field->layout == LAYOUT_LIST ? load_pointer(first) : first);
    return list;
}

const char *element_id(struct elements list, int index)
{
    return load_pointer(element_at(list, index));
}

const void *elements_find(struct elements list, const char *id)
{
    for (int index = 0; index < list.count; index++) {
        const char *candidate = element_id(list, index);
        if (candidate[0] == id[0] && strcmp(candidate, id) == 0)
            return element_at(list, index);
    }
    return NULL;
}

const void *reader_find(struct reader *reader, struct elements list, const char *noun,
                        const char *id)
{
    const void *found = elements_find(list, id);
    if (!found) {
        struct nearest nearest = {.typed = id};
        for (int index = 0; index < list.count; index++)
            nearest_consider(&nearest, element_id(list, index));
        fail_unknown(reader, noun, &nearest);
    }
    return found;
}

/* Reading one value */

static bool read_integer(struct reader *reader, const struct field *field, const struct json *json,
                         void *value)
{
    int64_t min = field->min;
    int64_t max = field->max;
    if (min == 0 && max == 0) {
        size_t bits = 8 * field->size - (field->type == C_SIGNED);
        max = field->size < sizeof max ? (INT64_C(1) << bits) - 1 : JSON_MAX_INTEGER;
        if (field->size == sizeof(int) && reader->int_limit > 0)
            max = reader->int_limit;
        min = field->type == C_SIGNED ? -max - 1 : 0;
    }
    int64_t integer = json_integer(json, INT64_MIN);
    if (integer < min || integer > max)
        return reader_fail(reader, "must be an integer from %" PRId64 " to %" PRId64, min, max);
    store_integer(value, field->size, integer);
    return true;
}

static bool read_word(struct reader *reader, const struct field *field, const char *word,
                      void *value)
{
    unsigned found = word_index(field->words, word);
    if (field->words[found]) {
        store_integer(value, field->size, found);
        return true;
    }
    struct nearest nearest = {.typed = word};
    for (int index = 0; field->words[index]; index++)
        nearest_consider(&nearest, field->words[index]);
    return fail_unknown(reader, "value", &nearest);
}

static bool is_id(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return text[0] >= 'a' && text[length] == '\0' && length <= ID_MAX_BYTES;
}

static bool check_text(struct reader *reader, const struct field *field, const char *text)
{
    if (field->kind == FIELD_ID)
        return is_id(text) ||
               reader_fail(reader, "must be in snake_case, of at most %d letters", ID_MAX_BYTES);
    if (field->max == 0)
        return field->min == 0 || text[0] != '\0' || reader_fail(reader, "must not be empty");
    int64_t count = 0;
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text)) {
        if (!text_character_is_safe(character))
            return reader_fail(reader, "must hold no control characters");
        count++;
    }
    return (count >= field->min && count <= field->max) ||
           reader_fail(reader, "must have %" PRId64 " to %" PRId64 " characters", field->min,
                       field->max);
}

/* Reads whatever JSON holds as a string, which may also be a key. */
static bool read_string(struct reader *reader, const struct field *field, const char *text,
                        void *value)
{
    if (!text)
        return reader_fail(reader, "must be a string");
    if (field->kind == FIELD_WORD)
        return read_word(reader, field, text, value);
    if (field->kind == FIELD_REFERENCE) {
        const void *found = reader->find(reader, field->target, text);
        store_pointer(value, found);
        return found != NULL;
    }
    if (!check_text(reader, field, text))
        return false;
    if (field->type == C_CHARS)
        return text_copy(value, field->size, text) ||
               reader_fail(reader, "must have at most %zu bytes", field->size - 1);
    assert(field->type == C_STRING);
    store_pointer(value, reader->region ? region_copy_text(reader->region, text) : text);
    return true;
}

static bool read_unchecked(struct reader *reader, const struct field *field,
                           const struct json *json, void *value)
{
    if (field->kind == FIELD_CUSTOM)
        return field->read(reader, json, value);
    if (field->table)
        return fields_read(reader, field->table, json, value);
    switch (field->kind == FIELD_PLAIN ? field->type : C_STRING) {
    case C_SIGNED:
    case C_UNSIGNED:
        return read_integer(reader, field, json, value);
    case C_BOOL:
        *(bool *)value = json_boolean(json, false);
        return json_type(json) == JSON_BOOLEAN || reader_fail(reader, "must be true or false");
    case C_DOUBLE:
        *(double *)value = json_number(json, 0);
        return json_type(json) == JSON_NUMBER || reader_fail(reader, "must be a number");
    case C_JSON:
        store_pointer(value, json);
        return true;
    default:
        return read_string(reader, field, json_string(json, NULL), value);
    }
}

static bool read_value(struct reader *reader, const struct field *field, const struct json *json,
                       void *value)
{
    return read_unchecked(reader, field, json, value) &&
           (!field->check || field->check(reader, json, value));
}

static bool reads_as_none(const struct field *field, const struct json *json)
{
    return field->is_nullable && json_type(json) == JSON_NULL;
}

static void store_fallback(const struct field *field, void *value)
{
    if (field->fallback != 0)
        store_integer(value, field->size, field->fallback);
    else if (field->fallback_text)
        store_pointer(value, field->fallback_text);
}

/* Reading lists, members and objects */

static bool read_map_entry(struct reader *reader, const struct field *field,
                           const struct json *json, char *element)
{
    const struct field *key = field->table;
    return read_string(reader, key, json_key(json), element + key->offset) &&
           (field->kind == FIELD_MAP_OF_VALUES ? field_read(reader, key + 1, json, element)
                                               : fields_read(reader, key + 1, json, element));
}

static bool check_length(struct reader *reader, const struct field *field, const struct json *json)
{
    const char *noun = is_map(field) ? "an object" : "a list";
    if (json_type(json) != (is_map(field) ? JSON_OBJECT : JSON_ARRAY))
        return reader_fail(reader, "must be %s", noun);
    size_t count = json_count(json);
    size_t fewest = field->count_size != 0 ? field->fewest : field->most;
    if (field->most == 0)
        return count >= fewest || reader_fail(reader, "must be %s of at least %zu", noun, fewest);
    return (count >= fewest && count <= field->most) ||
           reader_fail(reader, "must be %s of %zu to %zu", noun, fewest, field->most);
}

static bool read_list(struct reader *reader, const struct field *field, const struct json *list,
                      char *member)
{
    if (!check_length(reader, field, list))
        return false;
    char *element = member;
    if (field->layout == LAYOUT_LIST) {
        element = region_allocate(reader->region, json_count(list) * field->size);
        store_pointer(member, element);
    }
    size_t index = 0;
    JSON_EACH (json, list) {
        if (is_map(field)) {
            if (!read_map_entry(reader, field, json, element))
                return reader_blame(reader, json_key(json));
        } else if (reads_as_none(field, json)) {
            store_fallback(field, element);
        } else if (!read_value(reader, field, json, element)) {
            return reader_blame_index(reader, index);
        }
        element += field->size;
        index++;
    }
    return true;
}

bool field_read(struct reader *reader, const struct field *field, const struct json *json,
                void *target)
{
    char *member = (char *)target + field->offset;
    if (!json || (!is_list(field) && reads_as_none(field, json))) {
        if (field->layout == LAYOUT_ONE)
            store_fallback(field, member);
        return json || field->is_optional || reader_fail(reader, "is missing");
    }
    char *value = member;
    if (field->layout == LAYOUT_POINTER) {
        value = region_allocate(reader->region, field->size);
        store_pointer(member, value);
    }
    if (is_list(field) ? !read_list(reader, field, json, member)
                       : !read_value(reader, field, json, value))
        return false;
    if (field->count_size != 0)
        store_integer((char *)target + field->count_offset, field->count_size,
                      is_list(field) ? (int64_t)json_count(json) : 1);
    return true;
}

bool field_read_member(struct reader *reader, const struct field *field, const struct json *object,
                       void *target)
{
    if (field->applies && !field->applies(target))
        return true;
    if (field->layout == LAYOUT_EACH) {
        for (size_t index = 0; field->keys[index]; index++) {
            struct field row = row_for_word(field, index);
            if (!field_read_member(reader, &row, object, target))
                return false;
        }
        return true;
    }
    if (field->kind == FIELD_INLINE)
        return field_read(reader, field, object, target);
    const char *key = field_key(field);
    return field_read(reader, field, json_get(object, key), target) || reader_blame(reader, key);
}

bool fields_read(struct reader *reader, const struct field *table, const struct json *object,
                 void *target)
{
    if (json_type(object) != JSON_OBJECT)
        return reader_fail(reader, "must be an object");
    for (const struct field *field = table; field->name; field++)
        if (!field_read_member(reader, field, object, target))
            return false;
    return true;
}

bool fields_decode(const struct field *table, const struct json *json, void *target,
                   struct region *region, struct problem *problem)
{
    struct reader reader = {.region = region};
    return fields_read(&reader, table, json, target) || reader_report(&reader, "It", problem);
}

bool fields_decode_stored(const struct field *table, int format, const struct json *json,
                          void *target)
{
    return json_get_int(json, "format", 0) == format &&
           fields_decode(table, json, target, NULL, NULL);
}

bool fields_parse_stored(const struct field *table, int format, const char *text, void *target)
{
    struct json *json = json_parse(text, strlen(text), NULL);
    bool is_read = fields_decode_stored(table, format, json, target);
    json_free(json);
    return is_read;
}

bool owned_text_read(struct reader *reader, const struct json *json, void *value)
{
    const char *text = json_string(json, NULL);
    *(char **)value = text ? memory_copy_text(text) : NULL;
    return text || json_type(json) == JSON_NULL || reader_fail(reader, "must be a string");
}
