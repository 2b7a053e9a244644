/* Writes structs as their tables direct. */
#include <assert.h>

#include "common/codec/members.h"

/* Whatever JSON holds as a string, which may also be a key. */
static const char *string_of(struct writer *writer, const struct field *field, const void *value)
{
    if (field->kind == FIELD_WORD)
        return field->words[load_integer(value, field->size, field->type)];
    if (field->kind == FIELD_REFERENCE) {
        const void *referred = load_pointer(value);
        if (writer->note)
            writer->note(writer->notes, field->target, referred);
        return load_pointer(referred);
    }
    assert(field->type == C_CHARS || field->type == C_STRING);
    return field->type == C_CHARS ? value : load_pointer(value);
}

void fields_write_object(struct writer *writer, const char *key, const struct field *table,
                         const void *source)
{
    json_open_object(writer->pen, key);
    fields_write(writer, table, source);
    json_close_object(writer->pen);
}

static void write_plain(struct writer *writer, const char *key, const struct field *field,
                        const void *value)
{
    switch (field->kind == FIELD_PLAIN ? field->type : C_STRING) {
    case C_SIGNED:
    case C_UNSIGNED:
        json_put_integer(writer->pen, key, load_integer(value, field->size, field->type));
        break;
    case C_BOOL:
        json_put_boolean(writer->pen, key, *(const bool *)value);
        break;
    case C_DOUBLE:
        json_put(writer->pen, key, json_new_number(*(const double *)value));
        break;
    case C_JSON:
        json_put_copy(writer->pen, key, load_pointer(value));
        break;
    default:
        json_put_string(writer->pen, key, string_of(writer, field, value));
    }
}

static void write_value(struct writer *writer, const char *key, const struct field *field,
                        const void *value)
{
    if (field->kind == FIELD_CUSTOM)
        field->write(writer, key, value);
    else if (field->table)
        fields_write_object(writer, key, field->table, value);
    else
        write_plain(writer, key, field, value);
}

/* Whether a value is the one that stands for none. */
static bool is_none(const struct field *field, const char *value)
{
    if (is_integer(field))
        return load_integer(value, field->size, field->type) == field->fallback;
    size_t size = field->type == C_CHARS ? 1 : field->size;
    for (size_t index = 0; index < size; index++)
        if (value[index] != 0)
            return false;
    return true;
}

static void write_map(struct writer *writer, const char *key, const struct field *field,
                      struct elements elements)
{
    const struct field *id = field->table;
    json_open_object(writer->pen, key);
    for (int index = 0; index < elements.count; index++) {
        const char *element = element_at(elements, index);
        const char *name = string_of(writer, id, element + id->offset);
        if (field->kind == FIELD_MAP_OF_VALUES)
            field_write(writer, name, id + 1, element);
        else
            fields_write_object(writer, name, id + 1, element);
    }
    json_close_object(writer->pen);
}

static void write_list(struct writer *writer, const char *key, const struct field *field,
                       struct elements elements)
{
    json_open_array(writer->pen, key);
    for (int index = 0; index < elements.count; index++) {
        const char *element = element_at(elements, index);
        if (field->is_nullable && is_none(field, element))
            json_put_null(writer->pen, NULL);
        else
            write_value(writer, NULL, field, element);
    }
    json_close_array(writer->pen);
}

static bool has_value(const struct field *field, const char *value)
{
    if (field->layout == LAYOUT_POINTER)
        return value != NULL;
    if (field->type == C_STRING || field->type == C_JSON || field->kind == FIELD_REFERENCE)
        return load_pointer(value) != NULL;
    return !(field->is_sparse || field->is_nullable) || !is_none(field, value);
}

void field_write(struct writer *writer, const char *key, const struct field *field,
                 const void *source)
{
    if (is_list(field)) {
        struct elements list = field_elements(field, source);
        if (list.count > 0 || !field->is_sparse)
            (is_map(field) ? write_map : write_list)(writer, key, field, list);
        return;
    }
    const char *value = (const char *)source + field->offset;
    if (field->layout == LAYOUT_POINTER)
        value = load_pointer(value);
    if (field->count_size != 0 ? load_count(field, source) != 0 : has_value(field, value))
        write_value(writer, key, field, value);
    else if (field->is_nullable && !field->is_sparse)
        json_put_null(writer->pen, key);
}

void field_write_member(struct writer *writer, const struct field *field, const void *source)
{
    if (field->applies && !field->applies(source))
        return;
    if (field->layout == LAYOUT_EACH) {
        for (size_t index = 0; field->keys[index]; index++) {
            struct field row = row_for_word(field, index);
            field_write_member(writer, &row, source);
        }
    } else if (field->kind == FIELD_INLINE) {
        fields_write(writer, field->table, (const char *)source + field->offset);
    } else {
        field_write(writer, field_key(field), field, source);
    }
}

void fields_write(struct writer *writer, const struct field *table, const void *source)
{
    for (const struct field *field = table; field->name; field++)
        field_write_member(writer, field, source);
}

void fields_add(struct json *object, const struct field *table, const void *source)
{
    struct json_pen pen = json_pen_inside(object);
    fields_write(&(struct writer){.pen = &pen}, table, source);
}

struct json *fields_encode(const struct field *table, const void *source)
{
    struct json *object = json_new_object();
    fields_add(object, table, source);
    return object;
}

struct json *fields_encode_and_free(const struct field *table, const void *source,
                                    struct region *region)
{
    struct json *json = fields_encode(table, source);
    region_free(region);
    return json;
}

static void write_stored(struct json_pen *pen, const struct field *table, int format,
                         const void *source)
{
    json_open_object(pen, NULL);
    json_put_integer(pen, "format", format);
    fields_write(&(struct writer){.pen = pen}, table, source);
    json_close_object(pen);
}

struct json *fields_encode_stored(const struct field *table, int format, const void *source)
{
    struct json_pen pen = {0};
    write_stored(&pen, table, format, source);
    return json_pen_take(&pen);
}

char *fields_print_stored(const struct field *table, int format, const void *source)
{
    struct json_pen pen = json_pen_for_text();
    write_stored(&pen, table, format, source);
    return buffer_take(&pen.text);
}

void owned_text_write(struct writer *writer, const char *key, const void *value)
{
    json_put_string(writer->pen, key, *(char *const *)value);
}
