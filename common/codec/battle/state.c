/* The snapshot of a battle. Beside the state itself it shows what a program without the rules
 * could not work out, such as the queue and each unit's present stats; reading skips those. */
#include "common/codec/battle/state.h"

#include "common/codec/battle/shapes.h"
#include "common/rules/battle/queue.h"

/* Players and stock: the setup's lists, each entry with the one member that changes */

static const struct field presence_field = {
    .key = "presence", ELEMENT(uint8_t), AS_WORD(player_presence_words)};
static const struct field count_field = {
    .key = "count", ELEMENT(uint8_t), AS_INTEGER(0, UINT8_MAX)};

static bool read_column(struct reader *reader, const struct json *json, const struct field *field,
                        uint8_t *values, int count)
{
    if (json_type(json) != JSON_ARRAY || json_count(json) != (size_t)count) {
        return reader_fail(reader, "must be a list of %d, as in the setup", count);
    }
    size_t index = 0;
    JSON_EACH (entry, json) {
        if (!field_read_member(reader, field, entry, &values[index])) {
            return reader_blame_index(reader, index);
        }
        index++;
    }
    return true;
}

static bool read_players(struct reader *reader, const struct json *json, void *member)
{
    return read_column(reader, json, &presence_field, member, reader->setup->player_count);
}

static struct json *write_players(struct writer *writer, const void *member)
{
    const uint8_t *presences = member;
    struct json *json = json_new_array();
    for (int index = 0; index < writer->setup->player_count; index++) {
        struct json *player = json_add_object(json, NULL);
        json_add_string(player, "name", writer->setup->players[index].name);
        json_add_integer(player, "side", writer->setup->players[index].side);
        field_write_member(writer, &presence_field, &presences[index], player);
    }
    return json;
}

static bool read_stock(struct reader *reader, const struct json *json, void *member)
{
    return read_column(reader, json, &count_field, member, reader->setup->stock_count);
}

static struct json *write_stock(struct writer *writer, const void *member)
{
    const uint8_t *counts = member;
    struct json *json = json_new_array();
    for (int index = 0; index < writer->setup->stock_count; index++) {
        struct setup_stock stack = writer->setup->stock[index];
        stack.count = counts[index];
        json_add(json, NULL, field_write(writer, &stock_element, &stack));
    }
    return json;
}

/* The battle */

static const struct field result_fields[] = {
    {MEMBER(struct battle, winner), AS_SIDE_OR_NULL},
    {MEMBER(struct battle, ending), AS_WORD(battle_ending_words)},
    FIELDS_END,
};

static bool read_result(struct reader *reader, const struct json *json, void *member)
{
    return json_type(json) == JSON_NULL || fields_read(reader, result_fields, json, member);
}

static struct json *write_result(struct writer *writer, const void *member)
{
    const struct battle *battle = member;
    if (!battle_is_over(battle)) {
        return json_new_null();
    }
    struct json *json = json_new_object();
    fields_write(writer, result_fields, battle, json);
    json_add_integer(json, "rounds", battle->round);
    return json;
}

static const struct field boolean_element = {ELEMENT(bool), AS_BOOLEAN};

static const struct field battle_fields[] = {
    {MEMBER(struct battle, round), AS_INTEGER(0, BATTLE_MAX_ROUNDS)},
    {MEMBER(struct battle, tick), AS_INTEGER(0, INT32_MAX)},
    {MEMBER(struct battle, paused), AS_BOOLEAN},
    {MEMBER(struct battle, fought), AS_ARRAY(boolean_element, BATTLE_SIDES)},
    {MEMBER_AS("waiting", struct battle, queue), AS_ARRAY(unit_id_element, BATTLE_MAX_UNITS),
     COUNTED_BY(struct battle, queue_count)},
    {MEMBER(struct battle, map), AS_CUSTOM(map_read, map_write)},
    {.key = "units", AS_CUSTOM(units_read, units_write)},
    {MEMBER_AS("players", struct battle, presence), AS_CUSTOM(read_players, write_players)},
    {MEMBER(struct battle, stock), AS_CUSTOM(read_stock, write_stock)},
    {.key = "result", AS_CUSTOM(read_result, write_result)},
    FIELDS_END,
};

static const struct field seq_field = {MEMBER(struct decoded_battle, seq),
                                       AS_INTEGER(0, JSON_MAX_INTEGER)};

struct json *state_encode_open(const struct battle *battle)
{
    uint8_t units[BATTLE_MAX_UNITS];
    int count = battle_open_units(battle, units);
    struct json *json = json_new_array();
    for (int index = 0; index < count; index++) {
        struct json *entry = json_add_object(json, NULL);
        json_add_integer(entry, "unit", units[index]);
        json_add_string(entry, "owner",
                        player_name(battle->setup, battle_controller(battle, units[index])));
        json_add_integer(entry, "step", battle->units[units[index]].step);
    }
    return json;
}

struct json *state_encode_result(const struct battle *battle)
{
    return write_result(&(struct writer){0}, battle);
}

struct json *state_encode(const struct battle *battle, int64_t id, int64_t seq)
{
    struct json *json = json_new_object();
    json_add_integer(json, "battle", id);
    json_add_integer(json, "seq", seq);
    json_add_integer(json, "rules", BATTLE_RULES_VERSION);
    fields_write(&(struct writer){.setup = battle->setup}, battle_fields, battle, json);

    uint8_t turns[BATTLE_MAX_UNITS];
    int count = battle_queue_preview(battle, turns, BATTLE_MAX_UNITS);
    struct json *queue = json_add_array(json, "queue");
    for (int index = 0; index < count; index++) {
        json_add_integer(queue, NULL, turns[index]);
    }
    json_add(json, "open", state_encode_open(battle));
    json_add(json, "setup", setup_encode(battle->setup));
    return json;
}

static bool read_battle(const struct json *json, struct decoded_battle *decoded,
                        struct problem *problem)
{
    const struct battle_setup *setup = &decoded->setup->setup;
    struct reader reader = {.definitions = setup->definitions, .setup = setup};
    decoded->battle.setup = setup;
    decoded->battle.winner = BATTLE_NO_SIDE;
    if (!field_read_member(&reader, &seq_field, json, decoded) ||
        !fields_read(&reader, battle_fields, json, &decoded->battle)) {
        return reader_report(&reader, "The state", problem);
    }
    const struct battle_map *map = &decoded->battle.map;
    bool same_size = map->width == setup->map.width && map->height == setup->map.height;
    return (same_size && battle_restore(&decoded->battle)) ||
           problem_set(problem, "The state is not one that the rules allow.");
}

bool state_decode(const struct json *json, const struct battle_definitions *known,
                  struct decoded_battle *decoded, struct problem *problem)
{
    struct decoded_battle fresh = {.setup = setup_decode(json_get(json, "setup"), known, problem)};
    if (!fresh.setup || !read_battle(json, &fresh, problem)) {
        setup_free(fresh.setup);
        return false;
    }
    decoded_battle_free(decoded);
    *decoded = fresh;
    return true;
}

void decoded_battle_free(struct decoded_battle *decoded)
{
    setup_free(decoded->setup);
    *decoded = (struct decoded_battle){0};
}
