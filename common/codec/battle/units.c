/* The units of a snapshot. */
#include "common/codec/battle/shapes.h"
#include "common/rules/battle/targeting.h"

const struct field unit_id_element = {ELEMENT(uint8_t), AS_UNIT};

/* A unit's statuses. The unit keeps them in parallel arrays, and JSON as a list of these. */

struct held_status {
    const struct status *status;
    uint8_t turns;
    uint8_t source;
    bool fresh;
};

static const struct field held_fields[] = {
    {POINTER(struct held_status, status), AS_REFERENCE(STATUS)},
    {MEMBER(struct held_status, turns), AS_INTEGER(0, STATUS_MAX_TURNS)},
    {MEMBER(struct held_status, source), AS_UNIT_OR_NULL},
    {MEMBER(struct held_status, fresh), AS_BOOLEAN},
    FIELDS_END,
};

static const struct field held_element = {ELEMENT(struct held_status), AS_OBJECT(held_fields)};

static bool read_statuses(struct reader *reader, const struct json *json, void *member)
{
    struct battle_unit *unit = member;
    struct held_status held[UNIT_MAX_STATUSES] = {0};
    if (!field_read_array(reader, &held_element, json, held, COUNT_OF(held))) {
        return false;
    }
    unit->status_count = (uint8_t)json_count(json);
    for (int index = 0; index < unit->status_count; index++) {
        unit->statuses[index] = held[index].status;
        unit->status_turns[index] = held[index].turns;
        unit->status_sources[index] = held[index].source;
        unit->status_fresh[index] = held[index].fresh;
    }
    return true;
}

static struct json *write_statuses(struct writer *writer, const void *member)
{
    const struct battle_unit *unit = member;
    struct json *json = json_new_array();
    for (int index = 0; index < unit->status_count; index++) {
        struct held_status held = {unit->statuses[index], unit->status_turns[index],
                                   unit->status_sources[index], unit->status_fresh[index]};
        json_add(json, NULL, field_write(writer, &held_element, &held));
    }
    return json;
}

/* A unit's turn and mark */

static const struct field turn_fields[] = {
    {MEMBER(struct unit_turn, move_left), AS_INTEGER(0, UNIT_MAX_MOVE)},
    {MEMBER(struct unit_turn, actions_left), AS_INTEGER(0, 2)},
    {MEMBER(struct unit_turn, had_one_more), AS_BOOLEAN},
    {MEMBER(struct unit_turn, undos_used), AS_INTEGER(0, TURN_MAX_UNDOS)},
    {MEMBER(struct unit_turn, undo_refund), AS_INTEGER(0, UNIT_MAX_MOVE)},
    {MEMBER(struct unit_turn, undo_to), AS_TILE},
    FIELDS_END,
};

/* A turn is in the JSON only while it is open. */
static bool open_turn(struct reader *reader, const struct json *json, void *member)
{
    (void)reader;
    (void)json;
    ((struct unit_turn *)member)->open = true;
    return true;
}

static bool read_unit_bits(struct reader *reader, const struct json *json, void *member)
{
    uint8_t ids[BATTLE_MAX_UNITS];
    if (!field_read_array(reader, &unit_id_element, json, ids, COUNT_OF(ids))) {
        return false;
    }
    for (size_t left = json_count(json); left > 0; left--) {
        *(uint32_t *)member |= UINT32_C(1) << ids[left - 1];
    }
    return true;
}

static struct json *write_unit_bits(struct writer *writer, const void *member)
{
    (void)writer;
    struct json *json = json_new_array();
    for (int id = 0; id < BATTLE_MAX_UNITS; id++) {
        if (*(const uint32_t *)member >> id & 1U) {
            json_add_integer(json, NULL, id);
        }
    }
    return json;
}

static const struct field mark_fields[] = {
    {POINTER(struct unit_mark, ability), AS_REFERENCE(ABILITY)},
    {MEMBER(struct unit_mark, from), AS_TILE},
    {MEMBER(struct unit_mark, target), AS_TILE},
    {MEMBER(struct unit_mark, awaited), AS_CUSTOM(read_unit_bits, write_unit_bits)},
    FIELDS_END,
};

/* Units */

static const struct field unit_fields[] = {
    {MEMBER(struct battle_unit, side), AS_SIDE},
    {MEMBER(struct battle_unit, owner), AS_PLAYER},
    {MEMBER_AS("x", struct battle_unit, at.x), AS_INTEGER(0, MAP_MAX_WIDTH - 1)},
    {MEMBER_AS("y", struct battle_unit, at.y), AS_INTEGER(0, MAP_MAX_HEIGHT - 1)},
    {MEMBER(struct battle_unit, hp), AS_INTEGER(0, UNIT_MAX_STAT)},
    {MEMBER(struct battle_unit, mp), AS_INTEGER(0, UNIT_MAX_STAT)},
    {MEMBER(struct battle_unit, condition), AS_WORD(unit_condition_words)},
    {MEMBER(struct battle_unit, commander), AS_PLAYER},
    {MEMBER(struct battle_unit, policy), AS_WORD(battle_policy_words)},
    {MEMBER(struct battle_unit, step), AS_INTEGER(0, INT32_MAX)},
    {MEMBER(struct battle_unit, gauge), AS_INTEGER(0, INT16_MAX)},
    {MEMBER(struct battle_unit, phase), AS_INTEGER(0, UNIT_MAX_PHASES)},
    {MEMBER(struct battle_unit, timeouts), AS_INTEGER(0, UINT8_MAX)},
    {MEMBER(struct battle_unit, defending), AS_BOOLEAN},
    {MEMBER(struct battle_unit, linked), AS_BOOLEAN},
    {MEMBER(struct battle_unit, revive_spent), AS_BOOLEAN},
    {.key = "statuses", AS_CUSTOM(read_statuses, write_statuses)},
    {MEMBER(struct battle_unit, turn), AS_OBJECT(turn_fields), .read = open_turn, SPARSE},
    FIELDS_END,
};

static const struct field unit_mark = {MEMBER(struct battle_unit, mark), AS_OBJECT(mark_fields),
                                       DEFAULT(0)};
static const struct field summon_sheet = {POINTER(struct battle_unit, sheet), AS_REFERENCE(SHEET)};

static void write_unit_sheet(const struct battle_unit *unit, struct json *json)
{
    const struct element *element = unit_element(unit);
    json_add_string(json, "name", unit->sheet->name);
    json_add_string(json, "sheet", unit->sheet->id);
    json_add_integer(json, "level", unit->sheet->level);
    json_add_string(json, "element", element ? element->id : NULL);
    json_add_string(json, "attack", unit->sheet->attack->id);
    int count = 0;
    const struct ability *const *abilities = unit_abilities(unit, &count);
    struct json *ids = json_add_array(json, "abilities");
    for (int index = 0; index < count; index++) {
        json_add_string(ids, NULL, abilities[index]->id);
    }
}

static void write_unit(struct writer *writer, const struct battle *battle, int id,
                       struct json *json)
{
    const struct battle_unit *unit = &battle->units[id];
    json_add_integer(json, "id", id);
    write_unit_sheet(unit, json);
    fields_write(writer, unit_fields, unit, json);
    fields_write(writer, unit_stats_fields, &unit->stats, json_add_object(json, "stats"));
    if (unit->mark.ability) {
        struct tile_set tiles =
            battle_area(battle, unit->mark.from, unit->mark.ability, unit->mark.target);
        field_write_member(writer, &unit_mark, unit, json);
        json_add(json_edit(json, "mark"), "tiles", tile_set_encode(tiles));
    }
}

bool units_read(struct reader *reader, const struct json *json, void *member)
{
    struct battle *battle = member;
    if (json_type(json) != JSON_ARRAY || json_count(json) > BATTLE_MAX_UNITS) {
        return reader_fail(reader, "must be a list of at most %d", BATTLE_MAX_UNITS);
    }
    JSON_EACH (entry, json) {
        int id = battle->unit_count++;
        struct battle_unit *unit = &battle->units[id];
        if (id < battle->setup->unit_count) {
            unit->sheet = &battle->setup->units[id].sheet;
        }
        if (!fields_read(reader, unit_fields, entry, unit) ||
            !field_read_member(reader, &unit_mark, entry, unit) ||
            (!unit->sheet && !field_read_member(reader, &summon_sheet, entry, unit))) {
            return reader_blame_index(reader, (size_t)id);
        }
    }
    return true;
}

struct json *units_write(struct writer *writer, const void *member)
{
    const struct battle *battle = member;
    struct json *json = json_new_array();
    for (int id = 0; id < battle->unit_count; id++) {
        write_unit(writer, battle, id, json_add_object(json, NULL));
    }
    return json;
}
