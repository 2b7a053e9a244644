/* The snapshot of a battle. Beside the state itself it shows what a program without the rules
 * could not work out, such as the queue and each unit's present stats; reading skips those. */
#include "common/codec/battle/state.h"

#include "common/codec/battle/map.h"
#include "common/codec/battle/shapes.h"
#include "common/rules/battle/queue.h"
#include "common/rules/battle/targeting.h"

/* A unit's statuses. The unit keeps them in parallel arrays, and JSON as a list of these. */

struct held_status {
    const struct status *status;
    uint8_t turns;
    uint8_t source;
    bool fresh;
};

static const struct field held_fields[] = {
    {FIELD(held_status, status), REFERS_TO(STATUS)},
    {FIELD(held_status, turns), RANGE(0, STATUS_MAX_TURNS)},
    {FIELD(held_status, source), AS_UNIT_OR_NULL},
    {FIELD(held_status, fresh)},
    FIELDS_END,
};

struct held_statuses {
    struct held_status each[UNIT_MAX_STATUSES];
    uint8_t count;
};

static const struct field held_list = {ARRAY(held_statuses, each, count), AS_OBJECT(held_fields)};

static bool read_statuses(struct reader *reader, const struct json *json, void *member)
{
    struct battle_unit *unit = member;
    struct held_statuses held = {0};
    if (!field_read(reader, &held_list, json, &held))
        return false;
    unit->status_count = held.count;
    for (int index = 0; index < held.count; index++) {
        unit->statuses[index] = held.each[index].status;
        unit->status_turns[index] = held.each[index].turns;
        unit->status_sources[index] = held.each[index].source;
        unit->status_fresh[index] = held.each[index].fresh;
    }
    return true;
}

static void write_statuses(struct writer *writer, const char *key, const void *member)
{
    const struct battle_unit *unit = member;
    struct held_statuses held = {.count = unit->status_count};
    for (int index = 0; index < held.count; index++)
        held.each[index] =
            (struct held_status){unit->statuses[index], unit->status_turns[index],
                                 unit->status_sources[index], unit->status_fresh[index]};
    field_write(writer, key, &held_list, &held);
}

/* A unit's turn and mark */

static const struct field turn_fields[] = {
    {FIELD(unit_turn, move_left), RANGE(0, UNIT_MAX_MOVE)},
    {FIELD(unit_turn, actions_left), RANGE(0, 3)},
    {FIELD(unit_turn, walked), RANGE(0, UINT8_MAX), SPARSE},
    {FIELD(unit_turn, had_one_more)},
    {FIELD(unit_turn, has_baton), SPARSE},
    {FIELD(unit_turn, is_extra), KEY("extra"), SPARSE},
    {FIELD(unit_turn, used), REFERS_TO(ABILITY), SPARSE},
    {FIELD(unit_turn, undos_used), RANGE(0, TURN_MAX_UNDOS)},
    {FIELD(unit_turn, undo_refund), RANGE(0, UNIT_MAX_MOVE)},
    {FIELD(unit_turn, undo_to), AS_TILE},
    FIELDS_END,
};

static const struct field mark_fields[] = {
    {FIELD(unit_mark, ability), REFERS_TO(ABILITY)},
    {FIELD(unit_mark, from), AS_TILE},
    {FIELD(unit_mark, target), AS_TILE},
    {FIELD(unit_mark, awaited), AS_CUSTOM(unit_bits_read, unit_bits_write)},
    FIELDS_END,
};

/* Units */

static const struct field unit_fields[] = {
    {FIELD(battle_unit, side), AS_SIDE},
    {FIELD(battle_unit, owner), AS_PLAYER},
    {FIELD(battle_unit, at), AS_INLINE(tile_fields)},
    {FIELD(battle_unit, hp), RANGE(0, UNIT_MAX_STAT)},
    {FIELD(battle_unit, mp), RANGE(0, UNIT_MAX_STAT)},
    {FIELD(battle_unit, condition), AS_WORD(unit_condition_words)},
    {FIELD(battle_unit, commander), AS_PLAYER},
    {FIELD(battle_unit, policy), AS_WORD(battle_policy_words)},
    {FIELD(battle_unit, step), RANGE(0, INT32_MAX)},
    {FIELD(battle_unit, gauge), RANGE(0, INT16_MAX)},
    {FIELD(battle_unit, phase), RANGE(0, UNIT_MAX_PHASES)},
    {FIELD(battle_unit, timeouts), RANGE(0, UINT8_MAX)},
    {FIELD(battle_unit, jolts), RANGE(0, UINT8_MAX), SPARSE},
    {FIELD(battle_unit, staggers), RANGE(0, UNIT_MAX_POISE), SPARSE},
    {FIELD(battle_unit, knacks_spent), RANGE(0, UINT32_MAX), SPARSE},
    {FIELD(battle_unit, had_baton), SPARSE},
    {FIELD(battle_unit, defending)},
    {FIELD(battle_unit, linked)},
    {FIELD(battle_unit, revive_spent)},
    {WHOLE("statuses"), AS_CUSTOM(read_statuses, write_statuses)},
    {FIELD(battle_unit, turn), AS_OBJECT(turn_fields), PRESENT_IF(battle_unit, turn.open),
     OPTIONAL},
    FIELDS_END,
};

static const struct field unit_mark = {FIELD(battle_unit, mark), AS_OBJECT(mark_fields), OPTIONAL};
static const struct field summon_sheet = {FIELD(battle_unit, sheet), REFERS_TO(SHEET)};

static void write_unit_sheet(struct json_pen *pen, const struct battle_unit *unit)
{
    const struct element *element = unit_element(unit);
    json_put_string(pen, "name", unit->sheet->name);
    json_put_string(pen, "sheet", unit->sheet->id);
    json_put_integer(pen, "level", unit->sheet->level);
    json_put_string(pen, "element", element ? element->id : NULL);
    json_put_string(pen, "attack", unit->sheet->attack->id);
    int count = 0;
    const struct ability *const *abilities = unit_abilities(unit, &count);
    json_open_array(pen, "abilities");
    for (int index = 0; index < count; index++)
        json_put_string(pen, NULL, abilities[index]->id);
    json_close_array(pen);
}

static void write_unit(struct writer *writer, const struct battle *battle, int id)
{
    const struct battle_unit *unit = &battle->units[id];
    json_open_object(writer->pen, NULL);
    json_put_integer(writer->pen, "id", id);
    write_unit_sheet(writer->pen, unit);
    fields_write(writer, unit_fields, unit);
    fields_write_object(writer, "stats", unit_stats_fields, &unit->stats);
    if (unit->mark.ability) {
        struct tile_set tiles = battle_mark_area(battle, id);
        json_open_object(writer->pen, unit_mark.name);
        fields_write(writer, mark_fields, &unit->mark);
        tile_set_write(writer, "tiles", &tiles);
        json_close_object(writer->pen);
    }
    json_close_object(writer->pen);
}

static bool read_units(struct reader *reader, const struct json *json, void *member)
{
    struct battle *battle = member;
    if (json_type(json) != JSON_ARRAY || json_count(json) > BATTLE_MAX_UNITS)
        return reader_fail(reader, "must be a list of at most %d", BATTLE_MAX_UNITS);
    JSON_EACH (entry, json) {
        int id = battle->unit_count++;
        struct battle_unit *unit = &battle->units[id];
        if (id < battle->setup->unit_count)
            unit->sheet = &battle->setup->units[id].sheet;
        if (!fields_read(reader, unit_fields, entry, unit) ||
            !field_read_member(reader, &unit_mark, entry, unit) ||
            (!unit->sheet && !field_read_member(reader, &summon_sheet, entry, unit)))
            return reader_blame_index(reader, (size_t)id);
    }
    return true;
}

static void write_units(struct writer *writer, const char *key, const void *member)
{
    const struct battle *battle = member;
    json_open_array(writer->pen, key);
    for (int id = 0; id < battle->unit_count; id++)
        write_unit(writer, battle, id);
    json_close_array(writer->pen);
}

/* Players and stock: the setup's lists, each entry with the one member that changes */

static const struct field presence_field = {VALUE("presence", uint8_t),
                                            AS_WORD(player_presence_words)};
static const struct field count_field = {VALUE("count", uint8_t), RANGE(0, UINT8_MAX)};

static bool read_column(struct reader *reader, const struct json *json, const struct field *field,
                        uint8_t *values, int count)
{
    if (json_type(json) != JSON_ARRAY || json_count(json) != (size_t)count)
        return reader_fail(reader, "must be a list of %d, as in the setup", count);
    size_t index = 0;
    JSON_EACH (entry, json) {
        if (!field_read_member(reader, field, entry, &values[index]))
            return reader_blame_index(reader, index);
        index++;
    }
    return true;
}

static bool read_players(struct reader *reader, const struct json *json, void *member)
{
    return read_column(reader, json, &presence_field, member, reader_setup(reader)->player_count);
}

static void write_players(struct writer *writer, const char *key, const void *member)
{
    const uint8_t *presences = member;
    json_open_array(writer->pen, key);
    for (int index = 0; index < writer_setup(writer)->player_count; index++) {
        json_open_object(writer->pen, NULL);
        json_put_string(writer->pen, "name", writer_setup(writer)->players[index].name);
        json_put_integer(writer->pen, "side", writer_setup(writer)->players[index].side);
        field_write_member(writer, &presence_field, &presences[index]);
        json_close_object(writer->pen);
    }
    json_close_array(writer->pen);
}

static bool read_stock(struct reader *reader, const struct json *json, void *member)
{
    return read_column(reader, json, &count_field, member, reader_setup(reader)->stock_count);
}

static void write_stock(struct writer *writer, const char *key, const void *member)
{
    const uint8_t *counts = member;
    json_open_array(writer->pen, key);
    for (int index = 0; index < writer_setup(writer)->stock_count; index++) {
        struct setup_stock stack = writer_setup(writer)->stock[index];
        stack.count = counts[index];
        fields_write_object(writer, NULL, stock_fields, &stack);
    }
    json_close_array(writer->pen);
}

/* The battle */

static const struct field result_fields[] = {
    {FIELD(battle, winner), AS_SIDE_OR_NULL},
    {FIELD(battle, ending), AS_WORD(battle_ending_words)},
    FIELDS_END,
};

static const struct field result_field = {WHOLE("result"), AS_OBJECT(result_fields), NULLABLE};

void state_write_result(struct json_pen *pen, const char *key, const struct battle *battle,
                        const struct json *settlement)
{
    if (!battle_is_over(battle)) {
        json_put_null(pen, key);
        return;
    }
    json_open_object(pen, key);
    fields_write(&(struct writer){.pen = pen}, result_fields, battle);
    json_put_integer(pen, "rounds", battle->round);
    JSON_EACH (member, settlement)
        json_put_copy(pen, json_key(member), member);
    json_close_object(pen);
}

static const struct field feats_fields[] = {
    {EACH(battle, feats, feat_words), RANGE(0, UINT8_MAX), SPARSE},
    FIELDS_END,
};

static const struct field battle_fields[] = {
    {FIELD(battle, round), RANGE(0, BATTLE_MAX_ROUNDS)},
    {FIELD(battle, tick), RANGE(0, INT32_MAX)},
    {FIELD(battle, paused)},
    {FULL_ARRAY(battle, fought)},
    {FULL_ARRAY(battle, held), RANGE(0, UINT8_MAX), OPTIONAL},
    {WHOLE("feats"), AS_OBJECT(feats_fields), OPTIONAL},
    {ARRAY(battle, queue, queue_count), KEY("waiting"), AS_UNIT},
    {FIELD(battle, map), AS_CUSTOM(map_read, map_write)},
    {WHOLE("units"), AS_CUSTOM(read_units, write_units)},
    {FIELD(battle, presence), KEY("players"), AS_CUSTOM(read_players, write_players)},
    {FIELD(battle, stock), AS_CUSTOM(read_stock, write_stock)},
    FIELDS_END,
};

static const struct field seq_field = {FIELD(decoded_battle, seq), RANGE(0, JSON_MAX_INTEGER)};

void state_write_open(struct json_pen *pen, const char *key, const struct battle *battle)
{
    uint8_t units[BATTLE_MAX_UNITS];
    int count = battle_open_units(battle, units);
    json_open_array(pen, key);
    for (int index = 0; index < count; index++) {
        json_open_object(pen, NULL);
        json_put_integer(pen, "unit", units[index]);
        json_put_string(pen, "owner",
                        player_name(battle->setup, battle_controller(battle, units[index])));
        json_put_integer(pen, "step", battle->units[units[index]].step);
        json_close_object(pen);
    }
    json_close_array(pen);
}

struct json *state_encode_result(const struct battle *battle, const struct json *settlement)
{
    struct json_pen pen = {0};
    state_write_result(&pen, NULL, battle, settlement);
    return json_pen_take(&pen);
}

void state_write(struct json_pen *pen, const struct battle *battle, int64_t id, int64_t seq,
                 const struct json *settlement)
{
    json_put_integer(pen, "battle", id);
    json_put_integer(pen, "seq", seq);
    json_put_integer(pen, "rules", BATTLE_RULES_VERSION);
    fields_write(&(struct writer){.pen = pen, .context = battle->setup}, battle_fields, battle);
    state_write_result(pen, "result", battle, settlement);

    uint8_t turns[BATTLE_MAX_UNITS];
    int count = battle_queue_preview(battle, turns, BATTLE_MAX_UNITS);
    json_open_array(pen, "queue");
    for (int index = 0; index < count; index++)
        json_put_integer(pen, NULL, turns[index]);
    json_close_array(pen);
    state_write_open(pen, "open", battle);
    setup_write(pen, "setup", battle->setup);
}

static bool read_battle(const struct json *json, struct decoded_battle *decoded,
                        struct problem *problem)
{
    const struct battle_setup *setup = &decoded->setup->setup;
    struct reader reader = battle_reader(setup);
    decoded->battle.setup = setup;
    decoded->battle.winner = BATTLE_NO_SIDE;
    if (!field_read_member(&reader, &seq_field, json, decoded) ||
        !fields_read(&reader, battle_fields, json, &decoded->battle) ||
        !field_read_member(&reader, &result_field, json, &decoded->battle))
        return reader_report(&reader, "The state", problem);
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
