/* What the reading and the writing of field tables share. Private to this folder. */
#pragma once

#include <string.h>

#include "common/codec/fields.h"

/* Members of any type. They are reached by memcpy, which C allows whatever the type is. */

union integer {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    int64_t i64;
};

static inline void store_integer(void *member, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(uint8_t):
        memcpy(member, &(uint8_t){(uint8_t)value}, sizeof(uint8_t));
        break;
    case sizeof(uint16_t):
        memcpy(member, &(uint16_t){(uint16_t)value}, sizeof(uint16_t));
        break;
    case sizeof(uint32_t):
        memcpy(member, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
        break;
    default:
        memcpy(member, &value, sizeof value);
    }
}

static inline int64_t load_integer(const void *member, size_t size, enum c_type type)
{
    union integer bits;
    switch (size) {
    case sizeof bits.u8:
        memcpy(&bits.u8, member, sizeof bits.u8);
        return type == C_SIGNED ? (int64_t)(int8_t)bits.u8 : (int64_t)bits.u8;
    case sizeof bits.u16:
        memcpy(&bits.u16, member, sizeof bits.u16);
        return type == C_SIGNED ? (int64_t)(int16_t)bits.u16 : (int64_t)bits.u16;
    case sizeof bits.u32:
        memcpy(&bits.u32, member, sizeof bits.u32);
        return type == C_SIGNED ? (int64_t)(int32_t)bits.u32 : (int64_t)bits.u32;
    default:
        memcpy(&bits.i64, member, sizeof bits.i64);
        return bits.i64;
    }
}

static inline void store_pointer(void *member, const void *pointer)
{
    memcpy(member, (const void *)&pointer, sizeof pointer);
}

static inline const void *load_pointer(const void *member)
{
    const void *pointer;
    memcpy((void *)&pointer, member, sizeof pointer);
    return pointer;
}

static inline bool is_integer(const struct field *field)
{
    return field->type == C_SIGNED || field->type == C_UNSIGNED;
}

static inline bool is_list(const struct field *field)
{
    return field->layout == LAYOUT_LIST || field->layout == LAYOUT_ARRAY;
}

static inline bool is_map(const struct field *field)
{
    return field->kind == FIELD_MAP_OF_OBJECTS || field->kind == FIELD_MAP_OF_VALUES;
}

/* The row that an EACH row stands for at one of its words. */
static inline struct field row_for_word(const struct field *each, size_t index)
{
    struct field row = *each;
    row.layout = LAYOUT_ONE;
    row.key = each->keys[index];
    row.offset += index * each->size;
    return row;
}

static inline int64_t load_count(const struct field *field, const void *owner)
{
    if (field->count_size == 0)
        return (int64_t)field->most;
    return load_integer((const char *)owner + field->count_offset, field->count_size, C_UNSIGNED);
}
