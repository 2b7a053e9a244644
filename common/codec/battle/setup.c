/* The JSON of a battle's setup, and the sharing of its definitions with the game's content. */
#include "common/codec/battle/setup.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/codec/battle/shapes.h"

const struct field tile_element = {ELEMENT(struct tile), AS_TILE};

static const struct field player_fields[] = {
    {MEMBER(struct setup_player, name), AS_NAME},
    {MEMBER(struct setup_player, side), AS_SIDE},
    FIELDS_END,
};

static const struct field carried_fields[] = {
    {POINTER(struct carried_status, status), AS_REFERENCE(STATUS)},
    {MEMBER(struct carried_status, turns), AS_INTEGER(1, STATUS_MAX_TURNS)},
    FIELDS_END,
};

static const struct field carried_element = {ELEMENT(struct carried_status),
                                             AS_OBJECT(carried_fields)};

static const struct field unit_fields[] = {
    {MEMBER(struct setup_unit, sheet), AS_OBJECT(sheet_fields)},
    {MEMBER(struct setup_unit, golem), AS_INTEGER(0, JSON_MAX_INTEGER), SPARSE},
    {MEMBER(struct setup_unit, side), AS_SIDE},
    {MEMBER(struct setup_unit, owner), AS_PLAYER},
    {MEMBER(struct setup_unit, policy), AS_WORD(battle_policy_words)},
    {MEMBER(struct setup_unit, at), AS_TILE},
    {MEMBER(struct setup_unit, hp_missing), AS_INTEGER(0, UNIT_MAX_STAT), SPARSE},
    {MEMBER(struct setup_unit, mp_missing), AS_INTEGER(0, UNIT_MAX_STAT), SPARSE},
    {MEMBER(struct setup_unit, revive_spent), AS_BOOLEAN, SPARSE},
    {MEMBER(struct setup_unit, statuses), AS_ARRAY(carried_element, UNIT_MAX_STATUSES),
     COUNTED_BY(struct setup_unit, status_count), SPARSE},
    FIELDS_END,
};

static const struct field stock_fields[] = {
    {POINTER(struct setup_stock, item), AS_REFERENCE(ITEM)},
    {MEMBER(struct setup_stock, side), AS_SIDE},
    {MEMBER(struct setup_stock, owner), AS_PLAYER},
    {MEMBER(struct setup_stock, count), AS_INTEGER(0, UINT8_MAX)},
    FIELDS_END,
};

static bool read_tile_set(struct reader *reader, const struct json *json, void *member)
{
    struct tile tiles[MAP_MAX_WIDTH * MAP_MAX_HEIGHT];
    if (!field_read_array(reader, &tile_element, json, tiles, COUNT_OF(tiles))) {
        return false;
    }
    for (size_t left = json_count(json); left > 0; left--) {
        tile_set_add(member, tiles[left - 1]);
    }
    return true;
}

static struct json *write_tile_set(struct writer *writer, const void *member)
{
    (void)writer;
    return tile_set_encode(*(const struct tile_set *)member);
}

const struct field stock_element = {ELEMENT(struct setup_stock), AS_OBJECT(stock_fields)};
static const struct field player_element = {ELEMENT(struct setup_player), AS_OBJECT(player_fields)};
static const struct field unit_element = {ELEMENT(struct setup_unit), AS_OBJECT(unit_fields)};
static const struct field starts_element = {ELEMENT(struct tile_set),
                                            AS_CUSTOM(read_tile_set, write_tile_set)};

/* The players and the map come before the fields that name a player or a tile. */
static const struct field setup_fields[] = {
    {MEMBER(struct battle_setup, title), AS_TEXT(0, DEFINITION_MAX_TEXT_CHARACTERS), SPARSE},
    {MEMBER(struct battle_setup, stage), AS_ID, SPARSE},
    {MEMBER(struct battle_setup, pace), AS_WORD(battle_pace_words)},
    {MEMBER(struct battle_setup, round_limit), AS_INTEGER(1, BATTLE_MAX_ROUNDS)},
    {MEMBER(struct battle_setup, first_side), AS_SIDE},
    {MEMBER(struct battle_setup, no_luck), AS_BOOLEAN},
    {MEMBER(struct battle_setup, no_fleeing), AS_BOOLEAN},
    {MEMBER(struct battle_setup, can_pause), AS_BOOLEAN},
    {MEMBER(struct battle_setup, placement), AS_BOOLEAN},
    {MEMBER(struct battle_setup, players), AS_ARRAY(player_element, BATTLE_MAX_PLAYERS),
     COUNTED_BY(struct battle_setup, player_count)},
    {MEMBER(struct battle_setup, map), AS_CUSTOM(map_read, map_write)},
    {MEMBER(struct battle_setup, starts), AS_ARRAY(starts_element, BATTLE_SIDES)},
    {POINTER(struct battle_setup, units), AS_LIST(unit_element, BATTLE_MAX_UNITS),
     COUNTED_BY(struct battle_setup, unit_count)},
    {POINTER(struct battle_setup, stock), AS_LIST(stock_element, BATTLE_MAX_STOCK),
     COUNTED_BY(struct battle_setup, stock_count)},
    FIELDS_END,
};

struct json *setup_encode(const struct battle_setup *setup)
{
    struct usage usage = {0};
    struct json *json = json_new_object();
    fields_write(&(struct writer){setup, &usage}, setup_fields, setup, json);
    json_add(json, "definitions", definitions_encode_used(setup->definitions, &usage));
    usage_free(&usage);
    return json;
}

/* Everything else names players, so a name must mean one of them. */
static bool has_distinct_players(const struct battle_setup *setup)
{
    for (int later = 1; later < setup->player_count; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            if (strcmp(setup->players[earlier].name, setup->players[later].name) == 0) {
                return false;
            }
        }
    }
    return true;
}

static struct decoded_setup *decode_with(const struct json *json,
                                         const struct battle_definitions *definitions,
                                         struct problem *problem)
{
    struct decoded_setup *decoded = memory_allocate(sizeof *decoded);
    decoded->setup.definitions = definitions;
    struct reader reader = {
        .definitions = definitions, .setup = &decoded->setup, .region = &decoded->region};
    if (!fields_read(&reader, setup_fields, json, &decoded->setup)) {
        reader_report(&reader, "The setup", problem);
        setup_free(decoded);
        return NULL;
    }
    const char *fault = has_distinct_players(&decoded->setup)
                            ? battle_setup_problem(&decoded->setup)
                            : "Two players have the same name.";
    if (fault) {
        problem_describe(problem, "%s", fault);
        setup_free(decoded);
        return NULL;
    }
    return decoded;
}

/* If the setup, read against `known`, writes the very definitions that it came with, then the two
 * differ in nothing that this battle can reach. */
static struct decoded_setup *decode_shared(const struct json *json,
                                           const struct battle_definitions *known)
{
    struct decoded_setup *decoded = decode_with(json, known, NULL);
    if (!decoded) {
        return NULL;
    }
    struct json *again = setup_encode(&decoded->setup);
    bool same = json_equal(json_get(again, "definitions"), json_get(json, "definitions"));
    json_free(again);
    if (!same) {
        setup_free(decoded);
        return NULL;
    }
    return decoded;
}

struct decoded_setup *setup_decode(const struct json *json, const struct battle_definitions *known,
                                   struct problem *problem)
{
    struct decoded_setup *decoded = known ? decode_shared(json, known) : NULL;
    if (decoded) {
        return decoded;
    }
    struct decoded_definitions *own = definitions_decode(json_get(json, "definitions"), problem);
    decoded = own ? decode_with(json, &own->all, problem) : NULL;
    if (!decoded) {
        definitions_free(own);
        return NULL;
    }
    decoded->definitions = own;
    return decoded;
}

void setup_free(struct decoded_setup *setup)
{
    if (setup) {
        definitions_free(setup->definitions);
        region_free(&setup->region);
        free(setup);
    }
}
