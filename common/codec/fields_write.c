/* Writes structs as JSON as tables direct. */
#include <string.h>

#include "common/codec/fields.h"

static int64_t load_integer(const void *member, size_t size)
{
    switch (size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)member;
    case sizeof(int16_t):
        return *(const int16_t *)member;
    case sizeof(int):
        return *(const int *)member;
    default:
        return *(const int64_t *)member;
    }
}

/* By memcpy, because the member may be a pointer of any type. */
static const void *load_pointer(const void *member)
{
    const void *pointer;
    memcpy((void *)&pointer, member, sizeof pointer);
    return pointer;
}

const char *player_name(const struct battle_setup *setup, uint8_t player)
{
    return player < setup->player_count ? setup->players[player].name : NULL;
}

struct json *tile_encode(struct tile tile)
{
    struct json *json = json_new_object();
    json_add_integer(json, "x", tile.x);
    json_add_integer(json, "y", tile.y);
    return json;
}

struct json *tile_set_encode(struct tile_set tiles)
{
    struct json *json = json_new_array();
    for (struct tile tile; tile_set_pop(&tiles, &tile);) {
        json_add(json, NULL, tile_encode(tile));
    }
    return json;
}

static struct json *write_elements(struct writer *writer, const struct field *field,
                                   const void *member, int64_t count)
{
    const char *elements = field->kind == FIELD_LIST ? load_pointer(member) : member;
    struct json *json = json_new_array();
    for (size_t index = 0; index < (size_t)count; index++) {
        json_add(json, NULL,
                 field_write(writer, field->inner, elements + index * field->inner->size));
    }
    return json;
}

const char *writer_refer(struct writer *writer, enum definition_kind kind, const void *definition)
{
    if (writer->usage) {
        usage_note(writer->usage, kind, definition);
    }
    return definition_id(definition);
}

struct json *field_write(struct writer *writer, const struct field *field, const void *member)
{
    switch (field->kind) {
    case FIELD_INTEGER:
        return json_new_integer(load_integer(member, field->size));
    case FIELD_BOOLEAN:
        return json_new_boolean(*(const bool *)member);
    case FIELD_WORD:
        return json_new_string(field->words[load_integer(member, field->size)]);
    case FIELD_ID:
    case FIELD_TEXT:
        return json_new_string(load_pointer(member));
    case FIELD_OPTIONAL: {
        uint8_t id = *(const uint8_t *)member;
        return id <= field->max ? json_new_integer(id) : json_new_null();
    }
    case FIELD_PLAYER:
        return json_new_string(player_name(writer->setup, *(const uint8_t *)member));
    case FIELD_TILE:
        return tile_encode(*(const struct tile *)member);
    case FIELD_REFERENCE:
        return json_new_string(writer_refer(writer, field->definition, load_pointer(member)));
    case FIELD_OBJECT: {
        struct json *object = json_new_object();
        fields_write(writer, field->inner, member, object);
        return object;
    }
    case FIELD_ARRAY:
    case FIELD_LIST:
        return write_elements(writer, field, member, field->max);
    default:
        return field->write(writer, member);
    }
}

static bool is_zeroed(const unsigned char *bytes, size_t size)
{
    for (size_t index = 0; index < size; index++) {
        if (bytes[index] != 0) {
            return false;
        }
    }
    return true;
}

static bool is_left_out(const struct field *field, const void *member)
{
    switch (field->kind) {
    case FIELD_ID:
    case FIELD_TEXT:
    case FIELD_REFERENCE:
        return !load_pointer(member);
    case FIELD_INTEGER:
    case FIELD_WORD:
        return field->use == FIELD_SPARSE && load_integer(member, field->size) == field->fallback;
    default:
        return field->use == FIELD_SPARSE && is_zeroed(member, field->size);
    }
}

void field_write_member(struct writer *writer, const struct field *field, const void *source,
                        struct json *object)
{
    const void *member = (const char *)source + field->offset;
    if (field->count_size != 0) {
        int64_t count = load_integer((const char *)source + field->count_offset, field->count_size);
        if (count > 0 || field->use != FIELD_SPARSE) {
            json_add(object, field->key, write_elements(writer, field, member, count));
        }
    } else if (!is_left_out(field, member)) {
        json_add(object, field->key, field_write(writer, field, member));
    }
}

void fields_write(struct writer *writer, const struct field *table, const void *source,
                  struct json *object)
{
    for (const struct field *field = table; field->key; field++) {
        field_write_member(writer, field, source, object);
    }
}
