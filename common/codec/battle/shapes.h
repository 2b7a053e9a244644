/* The fields that more than one codec reads or writes. Private to this folder. */
#pragma once

#include "common/codec/fields.h"

/* A whole definition, by kind. */
extern const struct field definition_shapes[DEFINITION_KIND_COUNT];

extern const struct field sheet_fields[];
extern const struct field unit_stats_fields[];
extern const struct field working_fields[];

/* Elements of arrays. */
extern const struct field ability_reference;
extern const struct field unit_id_element;
extern const struct field tile_element;
extern const struct field stock_element;

/* A `struct battle_map`, as a FIELD_CUSTOM. */
MUST_USE bool map_read(struct reader *reader, const struct json *json, void *member);
MUST_USE struct json *map_write(struct writer *writer, const void *member);

/* The units of a `struct battle` whose setup is in place, likewise. */
MUST_USE bool units_read(struct reader *reader, const struct json *json, void *member);
MUST_USE struct json *units_write(struct writer *writer, const void *member);
