/* Maps, to and from JSON. A map is `rows` of characters, and a `legend` that gives each
 * character its terrain. */
#pragma once

#include "common/codec/battle/definitions.h"
#include "common/rules/battle/map.h"

struct reader;
struct writer;

/* For an AS_CUSTOM row that holds a `struct battle_map`. */
MUST_USE bool map_read(struct reader *reader, const struct json *json, void *member);
void map_write(struct writer *writer, const char *key, const void *member);

MUST_USE bool map_decode(const struct json *json, const struct battle_definitions *all,
                         struct battle_map *map, struct problem *problem);
