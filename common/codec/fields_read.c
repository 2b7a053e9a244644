/* Reads JSON into structs as tables direct, checking every value on the way. */
#include <inttypes.h>
#include <string.h>

#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/codec/fields.h"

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

static void store_integer(void *member, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(uint8_t):
        *(uint8_t *)member = (uint8_t)value;
        break;
    case sizeof(int16_t):
        *(int16_t *)member = (int16_t)value;
        break;
    case sizeof(int):
        *(int *)member = (int)value;
        break;
    default:
        *(int64_t *)member = value;
        break;
    }
}

/* By memcpy, because the member may be a pointer of any type. */
static void store_pointer(void *member, const void *pointer)
{
    memcpy(member, (const void *)&pointer, sizeof pointer);
}

static bool fail_unknown(struct reader *reader, const char *noun, const struct nearest *nearest)
{
    if (nearest->best) {
        return reader_fail(reader, "names the unknown %s '%.64s'; did you mean '%s'?", noun,
                           nearest->typed, nearest->best);
    }
    return reader_fail(reader, "names the unknown %s '%.64s'", noun, nearest->typed);
}

static bool read_integer(struct reader *reader, const struct field *field, const struct json *json,
                         void *member)
{
    int64_t value = json_integer(json, INT64_MIN);
    if (value < field->min || value > field->max) {
        return reader_fail(reader, "must be an integer from %" PRId64 " to %" PRId64, field->min,
                           field->max);
    }
    store_integer(member, field->size, value);
    return true;
}

unsigned word_index(const char *const *words, const char *word)
{
    unsigned index = 0;
    while (words[index] && strcmp(words[index], word) != 0) {
        index++;
    }
    return index;
}

static bool read_word(struct reader *reader, const struct field *field, const char *word,
                      void *member)
{
    unsigned found = word_index(field->words, word);
    if (field->words[found]) {
        store_integer(member, field->size, found);
        return true;
    }
    struct nearest nearest = {.typed = word};
    for (int index = 0; field->words[index]; index++) {
        nearest_consider(&nearest, field->words[index]);
    }
    return fail_unknown(reader, "value", &nearest);
}

static bool is_id(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return text[0] >= 'a' && text[length] == '\0' && length <= DEFINITION_MAX_ID_BYTES;
}

static bool check_text(struct reader *reader, const struct field *field, const char *text)
{
    if (field->kind == FIELD_ID) {
        return is_id(text) || reader_fail(reader, "must be in snake_case, of at most %d letters",
                                          DEFINITION_MAX_ID_BYTES);
    }
    int64_t count = 0;
    for (int32_t character = text_next(&text); character != 0; character = text_next(&text)) {
        if (!text_character_is_safe(character)) {
            return reader_fail(reader, "must hold no control characters");
        }
        count++;
    }
    return (count >= field->min && count <= field->max) ||
           reader_fail(reader, "must have %" PRId64 " to %" PRId64 " characters", field->min,
                       field->max);
}

static bool read_player(struct reader *reader, const char *name, uint8_t *player)
{
    for (int index = 0; index < reader->setup->player_count; index++) {
        if (strcmp(reader->setup->players[index].name, name) == 0) {
            *player = (uint8_t)index;
            return true;
        }
    }
    return reader_fail(reader, "names nobody in this battle");
}

static bool read_reference(struct reader *reader, const struct field *field, const char *id,
                           void *member)
{
    struct catalogue_shelf shelf = catalogue_shelf(reader->definitions, field->definition);
    const void *found = shelf_find(shelf, id);
    if (found) {
        store_pointer(member, found);
        return true;
    }
    struct nearest nearest = {.typed = id};
    for (int index = 0; index < shelf.count; index++) {
        nearest_consider(&nearest, definition_id(shelf_at(shelf, index)));
    }
    return fail_unknown(reader, definition_noun(field->definition), &nearest);
}

static bool read_string(struct reader *reader, const struct field *field, const char *text,
                        void *member)
{
    if (!text) {
        return reader_fail(reader, "must be a string");
    }
    switch (field->kind) {
    case FIELD_WORD:
        return read_word(reader, field, text, member);
    case FIELD_PLAYER:
        return read_player(reader, text, member);
    case FIELD_REFERENCE:
        return read_reference(reader, field, text, member);
    default:
        if (!check_text(reader, field, text)) {
            return false;
        }
        store_pointer(member, reader->region ? region_copy_text(reader->region, text) : text);
        return true;
    }
}

static bool read_tile(struct reader *reader, const struct json *json, struct tile *tile)
{
    *tile = tile_at(json_get_int(json, "x", -1), json_get_int(json, "y", -1));
    return map_contains(&reader->setup->map, *tile) ||
           reader_fail(reader, "must have the x and y of a tile on the map");
}

bool field_read_array(struct reader *reader, const struct field *element, const struct json *json,
                      void *elements, size_t capacity)
{
    if (json_type(json) != JSON_ARRAY || json_count(json) > capacity) {
        return reader_fail(reader, "must be a list of at most %zu", capacity);
    }
    size_t index = 0;
    JSON_EACH (entry, json) {
        if (!field_read(reader, element, entry, (char *)elements + index * element->size)) {
            return reader_blame_index(reader, index);
        }
        index++;
    }
    return true;
}

static bool read_elements(struct reader *reader, const struct field *field, const struct json *json,
                          void *member)
{
    size_t count = json_count(json);
    size_t least = (size_t)(field->count_size != 0 ? field->min : field->max);
    if (count < least || count > (size_t)field->max) {
        return reader_fail(reader, "must be a list of %zu to %" PRId64, least, field->max);
    }
    void *elements = member;
    if (field->kind == FIELD_LIST && count > 0) {
        elements = region_allocate(reader->region, count * field->inner->size);
        store_pointer(member, elements);
    }
    return field_read_array(reader, field->inner, json, elements, (size_t)field->max);
}

static bool read_present(struct reader *reader, const struct field *field, const struct json *json,
                         void *member)
{
    _Static_assert(BATTLE_AI == BATTLE_NO_UNIT && BATTLE_NO_SIDE == BATTLE_NO_UNIT, "one nobody");
    if (json_type(json) == JSON_NULL &&
        (field->kind == FIELD_OPTIONAL || field->kind == FIELD_PLAYER)) {
        *(uint8_t *)member = BATTLE_NO_UNIT;
        return true;
    }
    switch (field->kind) {
    case FIELD_INTEGER:
    case FIELD_OPTIONAL:
        return read_integer(reader, field, json, member);
    case FIELD_BOOLEAN:
        *(bool *)member = json_boolean(json, false);
        return json_type(json) == JSON_BOOLEAN || reader_fail(reader, "must be true or false");
    case FIELD_TILE:
        return read_tile(reader, json, member);
    case FIELD_OBJECT:
        return fields_read(reader, field->inner, json, member) &&
               (!field->read || field->read(reader, json, member));
    case FIELD_ARRAY:
    case FIELD_LIST:
        return read_elements(reader, field, json, member);
    case FIELD_CUSTOM:
        return field->read(reader, json, member);
    default:
        return read_string(reader, field, json_string(json, NULL), member);
    }
}

bool field_read(struct reader *reader, const struct field *field, const struct json *json,
                void *member)
{
    if (json) {
        return read_present(reader, field, json, member);
    }
    if (field->fallback != 0) {
        store_integer(member, field->size, field->fallback);
    }
    return field->use != FIELD_REQUIRED || reader_fail(reader, "is missing");
}

bool field_read_key(struct reader *reader, const struct field *field, const struct json *json,
                    void *member)
{
    return read_string(reader, field, json_key(json), member);
}

bool field_read_member(struct reader *reader, const struct field *field, const struct json *object,
                       void *target)
{
    const struct json *json = json_get(object, field->key);
    if (!field_read(reader, field, json, (char *)target + field->offset)) {
        return reader_blame(reader, field->key);
    }
    if (field->count_size != 0) {
        store_integer((char *)target + field->count_offset, field->count_size,
                      (int64_t)json_count(json));
    }
    return true;
}

bool fields_read(struct reader *reader, const struct field *table, const struct json *object,
                 void *target)
{
    if (json_type(object) != JSON_OBJECT) {
        return reader_fail(reader, "must be an object");
    }
    for (const struct field *field = table; field->key; field++) {
        if (!field_read_member(reader, field, object, target)) {
            return false;
        }
    }
    return true;
}
