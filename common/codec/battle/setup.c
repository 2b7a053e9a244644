/* The JSON of a battle's setup, and the sharing of its definitions with the game's content. */
#include "common/codec/battle/setup.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/codec/battle/map.h"
#include "common/codec/battle/shapes.h"

static const struct field player_fields[] = {
    {FIELD(setup_player, name), AS_NAME},
    {FIELD(setup_player, side), AS_SIDE},
    FIELDS_END,
};

static const struct field carried_fields[] = {
    {FIELD(carried_status, status), REFERS_TO(STATUS)},
    {FIELD(carried_status, turns), RANGE(1, STATUS_MAX_TURNS)},
    FIELDS_END,
};

static const struct field unit_fields[] = {
    {FIELD(setup_unit, sheet), AS_OBJECT(sheet_fields)},
    {FIELD(setup_unit, golem), RANGE(0, JSON_MAX_INTEGER), SPARSE},
    {FIELD(setup_unit, side), AS_SIDE},
    {FIELD(setup_unit, owner), AS_PLAYER},
    {FIELD(setup_unit, policy), AS_WORD(battle_policy_words)},
    {FIELD(setup_unit, part), AS_WORD(unit_part_words), SPARSE},
    {FIELD(setup_unit, at), AS_TILE},
    {FIELD(setup_unit, arrives), RANGE(0, BATTLE_MAX_ROUNDS), SPARSE},
    {FIELD(setup_unit, hp_missing), RANGE(0, UNIT_MAX_STAT), SPARSE},
    {FIELD(setup_unit, mp_missing), RANGE(0, UNIT_MAX_STAT), SPARSE},
    {FIELD(setup_unit, revive_spent), SPARSE},
    {ARRAY(setup_unit, statuses, status_count), AS_OBJECT(carried_fields), SPARSE},
    FIELDS_END,
};

static const struct field objective_fields[] = {
    {FIELD(objective, kind), AS_WORD(objective_kind_words)},
    {FIELD(objective, rounds), RANGE(0, UINT8_MAX)},
    {FIELD(objective, tiles), AS_CUSTOM(tile_set_read, tile_set_write)},
    FIELDS_END,
};

/* The players and the map come before the fields that name a player or a tile. */
static const struct field setup_fields[] = {
    {FIELD(battle_setup, title), AS_TEXT(0, DEFINITION_MAX_TEXT_CHARACTERS), SPARSE},
    {FIELD(battle_setup, stage), AS_ID, SPARSE},
    {FIELD(battle_setup, area), AS_ID, SPARSE},
    {FIELD(battle_setup, pace), AS_WORD(battle_pace_words)},
    {FIELD(battle_setup, round_limit), RANGE(1, BATTLE_MAX_ROUNDS)},
    {FIELD(battle_setup, first_side), AS_SIDE},
    {FIELD(battle_setup, no_luck)},
    {FIELD(battle_setup, no_fleeing)},
    {FIELD(battle_setup, can_pause)},
    {FIELD(battle_setup, placement)},
    {ARRAY(battle_setup, players, player_count), AS_OBJECT(player_fields)},
    {FIELD(battle_setup, map), AS_CUSTOM(map_read, map_write)},
    {FULL_ARRAY(battle_setup, starts), AS_CUSTOM(tile_set_read, tile_set_write)},
    {FIELD(battle_setup, tactics), AS_OBJECT(tactics_fields), SPARSE},
    {FIELD(battle_setup, objective), AS_OBJECT(objective_fields), SPARSE},
    {ARRAY(battle_setup, medals, medal_count), AS_OBJECT(medal_fields), SPARSE},
    {LIST(battle_setup, units, unit_count), AS_OBJECT(unit_fields), AT_MOST(BATTLE_MAX_UNITS)},
    {LIST(battle_setup, stock, stock_count), AS_OBJECT(stock_fields), AT_MOST(BATTLE_MAX_STOCK)},
    FIELDS_END,
};

void setup_write(struct json_pen *pen, const char *key, const struct battle_setup *setup)
{
    struct usage usage = {0};
    json_open_object(pen, key);
    fields_write(&(struct writer){pen, setup, usage_note, &usage}, setup_fields, setup);
    definitions_write_used(pen, "definitions", setup->definitions, &usage);
    json_close_object(pen);
}

struct json *setup_encode(const struct battle_setup *setup)
{
    struct json_pen pen = {0};
    setup_write(&pen, NULL, setup);
    return json_pen_take(&pen);
}

/* Everything else names players, so a name must mean one of them. */
static bool has_distinct_players(const struct battle_setup *setup)
{
    for (int later = 1; later < setup->player_count; later++) {
        for (int earlier = 0; earlier < later; earlier++)
            if (strcmp(setup->players[earlier].name, setup->players[later].name) == 0)
                return false;
    }
    return true;
}

static struct decoded_setup *decode_with(const struct json *json,
                                         const struct battle_definitions *definitions,
                                         struct problem *problem)
{
    struct decoded_setup *decoded = memory_allocate(sizeof *decoded);
    decoded->setup.definitions = definitions;
    struct reader reader = battle_reader(&decoded->setup);
    reader.region = &decoded->region;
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
    if (!decoded)
        return NULL;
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
    if (decoded)
        return decoded;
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
