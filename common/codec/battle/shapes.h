/* What the tables of a battle have in common: sides, units, players, tiles and definitions. */
#pragma once

#include "common/codec/battle/definitions.h"
#include "common/codec/fields.h"
#include "common/rules/battle/setup.h"

#define AS_SIDE RANGE(0, BATTLE_SIDES - 1)
#define AS_UNIT RANGE(0, BATTLE_MAX_UNITS - 1)
#define AS_SIDE_OR_NULL AS_SIDE, NULL_AT(BATTLE_NO_SIDE)
#define AS_UNIT_OR_NULL AS_UNIT, NULL_AT(BATTLE_NO_UNIT)
#define AS_PLAYER AS_CUSTOM(player_read, player_write) /* by name; the AI is null */
#define AS_TILE AS_CUSTOM(tile_read, tile_write)       /* on the setup's map */
#define AS_SECRET AS_CUSTOM(secret_read, secret_write) /* a `struct dice_secret`, in hex */

/* A reader of what refers to a battle's definitions, players and map. */
struct reader battle_reader(const struct battle_setup *setup);

static inline const struct battle_setup *reader_setup(const struct reader *reader)
{
    return reader->context;
}

/* NULL is enough where no field names a player. */
static inline const struct battle_setup *writer_setup(const struct writer *writer)
{
    return writer->context;
}

MUST_USE bool player_read(struct reader *reader, const struct json *json, void *value);
void player_write(struct writer *writer, const char *key, const void *value);

/* A player's name, or NULL for the AI. */
const char *player_name(const struct battle_setup *setup, uint8_t player);

MUST_USE bool tile_read(struct reader *reader, const struct json *json, void *value);
void tile_write(struct writer *writer, const char *key, const void *value);
MUST_USE bool tile_set_read(struct reader *reader, const struct json *json, void *value);
void tile_set_write(struct writer *writer, const char *key, const void *value);

/* A `uint32_t` with a bit for each unit, as a list of ids. */
MUST_USE bool unit_bits_read(struct reader *reader, const struct json *json, void *member);
void unit_bits_write(struct writer *writer, const char *key, const void *member);

MUST_USE bool secret_read(struct reader *reader, const struct json *json, void *value);
void secret_write(struct writer *writer, const char *key, const void *value);

/* The tile at an object's `x` and `y`. It is on no map if they are missing. */
struct tile tile_or_nowhere(const struct json *json);

extern const struct field tile_fields[];
extern const struct field stock_fields[];   /* struct setup_stock */
extern const struct field working_fields[]; /* struct damage_working */
extern const struct field tactics_fields[];
extern const struct field medal_fields[];

/* For tables that hold definitions, or refer to them. These are in definitions.c. */

enum definition_kind {
    DEFINITION_ELEMENT,
    DEFINITION_STATUS,
    DEFINITION_TERRAIN,
    DEFINITION_ABILITY,
    DEFINITION_ITEM,
    DEFINITION_TECH,
    DEFINITION_SHEET,
    DEFINITION_KNACK,
    DEFINITION_KIND_COUNT
};

#define REFERS_TO(kind) AS_REFERENCE(DEFINITION_##kind)
#define AS_NAME AS_TEXT(1, DEFINITION_MAX_NAME_CHARACTERS)
#define AS_STAT RANGE(0, UNIT_MAX_STAT)

extern const struct field sheet_fields[];
extern const struct field traits_fields[];
extern const struct field unit_stats_fields[];

/* The `find` of a reader whose `catalogue` is a `struct battle_definitions`. */
const void *definitions_resolve(struct reader *reader, int kind, const char *id);

/* The definitions that something refers to, in the order first met. Zeroed, it is empty. */
struct usage {
    struct used_definition {
        int kind;
        const void *definition;
    } * used;
    size_t count;
    size_t capacity;
};

/* The `note` of a writer whose `notes` are a `struct usage`. */
void usage_note(void *notes, int kind, const void *definition);

/* A catalogue of what is in `usage`, of all that those refer to in turn, and of the techs in `all`
 * that their abilities make possible. It releases `usage`. */
void definitions_write_used(struct json_pen *pen, const char *key,
                            const struct battle_definitions *all, struct usage *usage);
