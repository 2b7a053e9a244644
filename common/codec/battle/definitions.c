/* Reads and writes whole catalogues, and the part of one that a battle uses. */
#include "common/codec/battle/definitions.h"

#include "common/base/memory.h"
#include "common/codec/battle/shapes.h"

static const struct field id_field = {.key = "id", ELEMENT(const char *), AS_ID};

/* Makes a kind's shelf and reads only the ids, so that definitions can then refer to later ones. */
static bool declare(struct reader *reader, struct battle_definitions *all,
                    enum definition_kind kind, const struct json *array, char **first)
{
    size_t count = json_count(array);
    if ((array && json_type(array) != JSON_ARRAY) || count > DEFINITIONS_MAX_COUNT) {
        return reader_fail(reader, "must be a list of at most %d", DEFINITIONS_MAX_COUNT);
    }
    *first = catalogue_allocate(all, kind, (int)count, reader->region);
    struct catalogue_shelf earlier = catalogue_shelf(all, kind);
    earlier.count = 0;
    JSON_EACH (json, array) {
        void *definition = *first + (size_t)earlier.count * earlier.size;
        if (!field_read_member(reader, &id_field, json, definition)) {
            return reader_blame_index(reader, (size_t)earlier.count);
        }
        if (shelf_find(earlier, definition_id(definition))) {
            return reader_fail(reader, "has the id '%s' twice", definition_id(definition));
        }
        earlier.count++;
    }
    return true;
}

static bool define(struct reader *reader, enum definition_kind kind, const struct json *array,
                   char *definition)
{
    size_t size = catalogue_shelf(reader->definitions, kind).size;
    JSON_EACH (json, array) {
        if (!field_read(reader, &definition_shapes[kind], json, definition)) {
            return reader_blame(reader, definition_id(definition));
        }
        definition += size;
    }
    return true;
}

static bool read_catalogue(struct reader *reader, const struct json *json,
                           struct decoded_definitions *decoded)
{
    if (json_type(json) != JSON_OBJECT) {
        return reader_fail(reader, "must be an object");
    }
    char *shelves[DEFINITION_KIND_COUNT] = {0};
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        const char *key = definition_plural(kind);
        if (!declare(reader, &decoded->all, kind, json_get(json, key), &shelves[kind])) {
            return reader_blame(reader, key);
        }
    }
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        const char *key = definition_plural(kind);
        if (!define(reader, kind, json_get(json, key), shelves[kind])) {
            return reader_blame(reader, key);
        }
    }
    decoded->abilities = (void *)shelves[DEFINITION_ABILITY];
    return true;
}

struct decoded_definitions *definitions_decode(const struct json *json, struct problem *problem)
{
    struct decoded_definitions *decoded = memory_allocate(sizeof *decoded);
    struct reader reader = {.definitions = &decoded->all, .region = &decoded->region};
    if (!read_catalogue(&reader, json, decoded)) {
        reader_report(&reader, "The definitions", problem);
        definitions_free(decoded);
        return NULL;
    }
    return decoded;
}

void definitions_free(struct decoded_definitions *definitions)
{
    if (definitions) {
        region_free(&definitions->region);
        free(definitions);
    }
}

struct json *definitions_encode(const struct battle_definitions *all)
{
    struct writer writer = {0};
    struct json *json = json_new_object();
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        struct catalogue_shelf shelf = catalogue_shelf(all, kind);
        struct json *array = json_add_array(json, definition_plural(kind));
        for (int index = 0; index < shelf.count; index++) {
            json_add(array, NULL,
                     field_write(&writer, &definition_shapes[kind], shelf_at(shelf, index)));
        }
    }
    return json;
}

/* Two parts are enough to matter: they let their units link, even if no one knows the third. */
static void note_techs(const struct battle_definitions *all, struct usage *usage)
{
    for (int index = 0; index < all->tech_count; index++) {
        const struct tech *tech = &all->techs[index];
        int known = 0;
        for (int part = 0; part < tech->part_count; part++) {
            known += usage_has(usage, DEFINITION_ABILITY, tech->parts[part]);
        }
        if (known >= 2) {
            usage_note(usage, DEFINITION_TECH, tech);
        }
    }
}

struct json *definitions_encode_used(const struct battle_definitions *all, struct usage *usage)
{
    struct writer writer = {.usage = usage};
    struct json *json = json_new_object();
    struct json *arrays[DEFINITION_KIND_COUNT];
    for (enum definition_kind kind = 0; kind < DEFINITION_KIND_COUNT; kind++) {
        arrays[kind] = json_add_array(json, definition_plural(kind));
    }
    /* Writing a definition notes those that it refers to, so the list grows as it is walked. */
    for (size_t index = 0; index < usage->count; index++) {
        struct used_definition used = usage->used[index];
        json_add(arrays[used.kind], NULL,
                 field_write(&writer, &definition_shapes[used.kind], used.definition));
        if (index + 1 == usage->count) {
            note_techs(all, usage);
        }
    }
    return json;
}
