/* The JSON of events. The rules say which fields each type has; this gives them keys and limits. */
#include "common/codec/battle/events.h"

#include "common/codec/battle/setup.h"
#include "common/codec/battle/shapes.h"
#include "common/rules/battle/battle.h"

#define OF_EVENT(member) FIELD(battle_event, member)
#define TO_DEFINITION(member, kind) FIELD(battle_event, member), REFERS_TO(kind), SPARSE

static const struct field type_field = {OF_EVENT(type), AS_WORD(event_type_words)};

static const struct event_member {
    unsigned bit; /* an `enum event_field` */
    struct field field;
} members[] = {
    {EVENT_HAS_UNIT, {OF_EVENT(unit), AS_UNIT}},
    {EVENT_HAS_SOURCE, {OF_EVENT(source), AS_UNIT_OR_NULL}},
    {EVENT_HAS_PLAYER, {OF_EVENT(player), AS_PLAYER}},
    {EVENT_HAS_CAUSE, {OF_EVENT(cause), AS_WORD(event_cause_words)}},
    {EVENT_HAS_ACTION, {OF_EVENT(action), AS_WORD(action_kind_words)}},
    {EVENT_HAS_ACTION, {TO_DEFINITION(item, ITEM)}},
    {EVENT_HAS_ACTION, {TO_DEFINITION(tech, TECH)}},
    {EVENT_HAS_ABILITY, {TO_DEFINITION(ability, ABILITY)}},
    {EVENT_HAS_STATUS, {TO_DEFINITION(status, STATUS)}},
    {EVENT_HAS_TERRAIN, {TO_DEFINITION(terrain, TERRAIN)}},
    {EVENT_HAS_SHEET, {TO_DEFINITION(sheet, SHEET)}},
    {EVENT_HAS_KNACK, {OF_EVENT(knack), REFERS_TO(KNACK)}},
    {EVENT_HAS_NAME, {OF_EVENT(name), AS_ID}},
    {EVENT_HAS_FROM, {OF_EVENT(from), AS_TILE}},
    {EVENT_HAS_TO, {OF_EVENT(to), AS_TILE}},
    {EVENT_HAS_MOTION, {OF_EVENT(motion), AS_WORD(motion_kind_words)}},
    {EVENT_HAS_MOTION, {ARRAY(battle_event, path.tiles, path.length), KEY("path"), AS_TILE}},
    {EVENT_HAS_AMOUNT, {OF_EVENT(amount), RANGE(-BATTLE_MAX_AMOUNT, BATTLE_MAX_AMOUNT)}},
    {EVENT_HAS_LEFT, {FIELD(battle_event, left), KEY("hp"), AS_STAT}},
    {EVENT_HAS_UNITS, {ARRAY(battle_event, units, unit_count), AS_UNIT}},
    {EVENT_HAS_WORKING, {OF_EVENT(working), AS_OBJECT(working_fields)}},
    {EVENT_HAS_PRESENCE, {OF_EVENT(presence), AS_WORD(player_presence_words)}},
    {EVENT_HAS_RESULT, {OF_EVENT(winner), AS_SIDE_OR_NULL}},
    {EVENT_HAS_RESULT, {OF_EVENT(ending), AS_WORD(battle_ending_words)}},
};

/* The struct reuses a few members for many things. In JSON each goes by what it is. */
static const struct own_keys {
    const char *amount, *to, *left, *units;
} own_keys[EVENT_TYPE_COUNT] = {
    [EVENT_ROUND_STARTED] = {.amount = "round", .units = "order"},
    [EVENT_TIME_PASSED] = {.amount = "ticks"},
    [EVENT_TURN_OPENED] = {.amount = "move"},
    [EVENT_MOVED] = {.amount = "cost"},
    [EVENT_ACTED] = {.amount = "mp_cost", .to = "target", .units = "partners"},
    [EVENT_TRIGGERED] = {.to = "target"},
    [EVENT_KNACK] = {.amount = "move", .to = "target"},
    [EVENT_MARKED] = {.to = "target"},
    [EVENT_MARK_MOVED] = {.to = "target"},
    [EVENT_PLUNGED] = {.to = "at"},
    [EVENT_REACTED] = {.to = "at"},
    [EVENT_BATON_TAKEN] = {.amount = "move"},
    [EVENT_ARRIVED] = {.to = "at"},
    [EVENT_HELD] = {.amount = "side"},
    [EVENT_MISSED] = {.amount = "chance"},
    [EVENT_MP_CHANGED] = {.left = "mp"},
    [EVENT_STATUS_ADDED] = {.amount = "turns"},
    [EVENT_REVIVED] = {.to = "at"},
    [EVENT_FLEE_FAILED] = {.amount = "chance"},
    [EVENT_SUMMONED] = {.to = "at"},
    [EVENT_PHASE_CHANGED] = {.amount = "phase"},
    [EVENT_TERRAIN_CHANGED] = {.to = "at"},
};

static const char *key_of(const struct event_member *member, enum event_type type)
{
    const struct own_keys *own = &own_keys[type];
    const char *key = member->bit == EVENT_HAS_AMOUNT  ? own->amount
                      : member->bit == EVENT_HAS_TO    ? own->to
                      : member->bit == EVENT_HAS_LEFT  ? own->left
                      : member->bit == EVENT_HAS_UNITS ? own->units
                                                       : NULL;
    return key ? key : field_key(&member->field);
}

/* `working` depends on `cause`, which comes before it in the table. */
static bool event_has(const struct battle_event *event, unsigned fields,
                      const struct event_member *member)
{
    return (fields & member->bit) != 0 &&
           (member->bit != EVENT_HAS_WORKING || event->cause == CAUSE_HIT);
}

void event_write(struct json_pen *pen, const struct battle_setup *setup,
                 const struct battle_event *event)
{
    struct writer writer = {.pen = pen, .context = setup};
    json_open_object(pen, NULL);
    field_write_member(&writer, &type_field, event);
    unsigned fields = event_type_fields(event->type);
    for (const struct event_member *member = members; member < members + COUNT_OF(members);
         member++)
        if (event_has(event, fields, member))
            field_write(&writer, key_of(member, event->type), &member->field, event);
    if (fields & EVENT_HAS_SETUP)
        setup_write(pen, "setup", event->setup);
    json_close_object(pen);
}

struct json *event_encode(const struct battle_setup *setup, const struct battle_event *event)
{
    struct json_pen pen = {0};
    event_write(&pen, setup, event);
    return json_pen_take(&pen);
}

static void append_event(void *array, const struct battle *battle, const struct battle_event *event)
{
    json_add(array, NULL, event_encode(battle->setup, event));
}

struct event_sink events_encoder(struct json *array)
{
    return (struct event_sink){append_event, array};
}

/* Whether it has the definition without which it could not be told. */
static bool names_its_subject(const struct battle_event *event, unsigned fields)
{
    if (fields & EVENT_HAS_ACTION) {
        return event->action == ACTION_ITEM   ? event->item != NULL
               : event->action == ACTION_TECH ? event->tech != NULL
                                              : event->ability || event->action > ACTION_ABILITY;
    }
    if (fields & EVENT_HAS_WORKING) {
        return (event->cause != CAUSE_STATUS || event->status) &&
               (event->cause != CAUSE_HAZARD || event->terrain);
    }
    unsigned references =
        EVENT_HAS_ABILITY | EVENT_HAS_STATUS | EVENT_HAS_TERRAIN | EVENT_HAS_SHEET;
    return (fields & references) == 0 || event->ability || event->status || event->terrain ||
           event->sheet;
}

static bool read_event(struct reader *reader, const struct json *json, struct battle_event *event)
{
    if (!field_read_member(reader, &type_field, json, event))
        return false;
    unsigned fields = event_type_fields(event->type);
    if (fields & EVENT_HAS_SETUP)
        return reader_fail(reader, "starts a battle that has already started");
    for (size_t index = 0; index < COUNT_OF(members); index++) {
        if (event_has(event, fields, &members[index])) {
            const char *key = key_of(&members[index], event->type);
            if (!field_read(reader, &members[index].field, json_get(json, key), event))
                return reader_blame(reader, key);
        }
    }
    return names_its_subject(event, fields) ||
           reader_fail(reader, "does not name the definition that it is about");
}

bool event_decode(const struct json *json, const struct battle_setup *setup,
                  struct battle_event *event, struct problem *problem)
{
    struct reader reader = battle_reader(setup);
    *event = (struct battle_event){0};
    return read_event(&reader, json, event) || reader_report(&reader, "The event", problem);
}

bool events_apply_from(const struct json *first, struct battle *battle,
                       const struct event_sink *sink, struct problem *problem)
{
    struct battle next = *battle;
    for (const struct json *json = first; json; json = json_next(json)) {
        struct battle_event event;
        if (!event_decode(json, next.setup, &event, problem))
            return false;
        if (!battle_apply(&next, &event)) {
            return problem_set(problem, "The event '%s' does not fit the battle.",
                               event_type_words[event.type]);
        }
        if (sink)
            sink->receive(sink->context, &next, &event);
    }
    *battle = next;
    return true;
}

bool events_apply(const struct json *events, struct battle *battle, const struct event_sink *sink,
                  struct problem *problem)
{
    if (json_type(events) != JSON_ARRAY)
        return problem_set(problem, "The events must be a list.");
    return events_apply_from(json_first(events), battle, sink, problem);
}
