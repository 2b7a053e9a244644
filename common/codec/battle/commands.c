/* The JSON of commands. A journalled order has the same members as its request. */
#include "common/codec/battle/commands.h"

#include <assert.h>

#include "common/codec/battle/shapes.h"

#define OF_COMMAND(member) FIELD(battle_command, member)

static const struct field header_fields[] = {
    {OF_COMMAND(type), AS_WORD(command_type_words)},
    {OF_COMMAND(player), AS_PLAYER},
    FIELDS_END,
};

static const struct field unit_field = {OF_COMMAND(unit), AS_UNIT};
static const struct field step_field = {OF_COMMAND(step), RANGE(0, INT32_MAX)};
static const struct field to_field = {FIELD(battle_command, target), KEY("to"), AS_TILE};
static const struct field action_field = {OF_COMMAND(action), AS_WORD(action_kind_words)};
static const struct field target_field = {OF_COMMAND(target), AS_TILE};
static const struct field recipient_field = {OF_COMMAND(recipient), AS_PLAYER};
static const struct field presence_field = {OF_COMMAND(presence), AS_WORD(player_presence_words)};
static const struct field ticks_field = {OF_COMMAND(ticks), RANGE(1, ADVANCE_MAX_TICKS)};
static const struct field side_field = {OF_COMMAND(side), AS_SIDE_OR_NULL};

enum {
    MAX_TYPE_FIELDS = 3
};

static const struct field *const type_fields[COMMAND_TYPE_COUNT][MAX_TYPE_FIELDS + 1] = {
    [COMMAND_MOVE] = {&unit_field, &step_field, &to_field},
    [COMMAND_ACT] = {&unit_field, &step_field, &action_field},
    [COMMAND_UNDO] = {&unit_field, &step_field},
    [COMMAND_END_TURN] = {&unit_field, &step_field},
    [COMMAND_HAND_OVER] = {&unit_field, &recipient_field},
    [COMMAND_PRESENCE] = {&presence_field},
    [COMMAND_ADVANCE] = {&ticks_field},
    [COMMAND_TIMEOUT] = {&unit_field, &step_field},
    [COMMAND_FORFEIT] = {&side_field},
};

/* What an action uses. A tech goes under `ability`, as it does in a menu. */
static const struct field action_fields[ACTION_KIND_COUNT] = {
    [ACTION_ABILITY] = {FIELD(battle_command, ability), REFERS_TO(ABILITY)},
    [ACTION_ITEM] = {FIELD(battle_command, item), REFERS_TO(ITEM)},
    [ACTION_TECH] = {FIELD(battle_command, tech), KEY("ability"), REFERS_TO(TECH)},
};

static bool is_aimed(const struct battle_command *command)
{
    return command->action == ACTION_ATTACK || command->action == ACTION_PASS ||
           action_fields[command->action].name;
}

static void write_body(struct writer *writer, const struct battle_command *command)
{
    for (const struct field *const *field = type_fields[command->type]; *field; field++)
        field_write_member(writer, *field, command);
    if (command->type != COMMAND_ACT)
        return;
    if (action_fields[command->action].name)
        field_write_member(writer, &action_fields[command->action], command);
    /* What aims at its own user is accepted with any target, or none. */
    if (is_aimed(command) &&
        (writer_setup(writer) ? map_contains(&writer_setup(writer)->map, command->target)
                              : tile_in_bounds(command->target)))
        field_write_member(writer, &target_field, command);
}

const char *order_method(const struct battle_command *order)
{
    static const char *const methods[COMMAND_TYPE_COUNT] = {
        [COMMAND_MOVE] = "battle.move",
        [COMMAND_ACT] = "battle.act",
        [COMMAND_UNDO] = "battle.undo",
        [COMMAND_END_TURN] = "battle.end_turn",
    };
    assert(methods[order->type]);
    return methods[order->type];
}

struct json *order_encode(const struct battle_command *order, int64_t battle_id)
{
    struct json *json = json_new_object();
    json_add_integer(json, "battle", battle_id);
    struct json_pen pen = json_pen_inside(json);
    write_body(&(struct writer){.pen = &pen}, order);
    return json;
}

struct battle_command order_decode(const struct json *params, const struct battle_setup *setup,
                                   enum command_type type, uint8_t player)
{
    int step = json_get_int(params, "step", -1);
    struct battle_command order = {
        .type = type,
        .player = player,
        .unit = json_get_int(params, "unit", -1),
        .step = step < 0 ? UINT32_MAX : (uint32_t)step,
        .target = tile_or_nowhere(json_get(params, type == COMMAND_MOVE ? "to" : "target")),
    };
    if (type != COMMAND_ACT)
        return order;
    order.action = word_index(action_kind_words, json_get_string(params, "action", ""));
    const char *id = json_get_string(params, order.action == ACTION_ITEM ? "item" : "ability", "");
    if (order.action == ACTION_ABILITY)
        order.ability = definitions_find_ability(setup->definitions, id);
    else if (order.action == ACTION_ITEM)
        order.item = definitions_find_item(setup->definitions, id);
    else if (order.action == ACTION_TECH)
        order.tech = definitions_find_tech(setup->definitions, id);
    return order;
}

void command_write(struct json_pen *pen, const char *key, const struct battle_setup *setup,
                   const struct battle_command *command)
{
    struct writer writer = {.pen = pen, .context = setup};
    json_open_object(pen, key);
    fields_write(&writer, header_fields, command);
    write_body(&writer, command);
    json_close_object(pen);
}

static bool read_command(struct reader *reader, const struct json *json,
                         struct battle_command *command)
{
    if (!fields_read(reader, header_fields, json, command))
        return false;
    for (const struct field *const *field = type_fields[command->type]; *field; field++)
        if (!field_read_member(reader, *field, json, command))
            return false;
    if (command->type != COMMAND_ACT)
        return true;
    const struct field *used = &action_fields[command->action];
    command->target = tile_or_nowhere(json_get(json, target_field.name));
    return !used->name || field_read_member(reader, used, json, command);
}

bool command_decode(const struct json *json, const struct battle_setup *setup,
                    struct battle_command *command, struct problem *problem)
{
    struct reader reader = battle_reader(setup);
    *command = (struct battle_command){0};
    return read_command(&reader, json, command) || reader_report(&reader, "The command", problem);
}
