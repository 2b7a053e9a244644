/* Applies the events that change a unit's body: its place, HP, MP and statuses, and whether it is
 * on the field at all. */
#include <string.h>

#include "common/rules/battle/apply.h"
#include "common/rules/battle/numbers.h"

static void add_status(struct battle_unit *unit, const struct status *status, int turns,
                       uint8_t source)
{
    int index = unit_find_status(unit, status);
    if (index < 0)
        index = unit->status_count++;
    unit->statuses[index] = status;
    unit->status_turns[index] = (uint8_t)turns;
    unit->status_sources[index] = source;
    unit->status_fresh[index] = unit->turn.open;
    unit_refresh_stats(unit);
}

static void remove_status(struct battle_unit *unit, int index)
{
    int last = --unit->status_count;
    for (int i = index; i <= last; i++) {
        unit->statuses[i] = i < last ? unit->statuses[i + 1] : NULL;
        unit->status_turns[i] = i < last ? unit->status_turns[i + 1] : 0;
        unit->status_sources[i] = i < last ? unit->status_sources[i + 1] : 0;
        unit->status_fresh[i] = i < last && unit->status_fresh[i + 1];
    }
    unit_refresh_stats(unit);
}

static void stand_at(struct battle *battle, struct battle_unit *unit, struct tile tile)
{
    unit->condition = UNIT_STANDING;
    unit->at = tile;
    tile_set_add(&battle->occupied[unit->side], tile);
    if (unit->sheet->traits.thing)
        tile_set_add(&battle->things, tile);
}

static void lift(struct battle *battle, const struct battle_unit *unit)
{
    tile_set_remove(&battle->occupied[unit->side], unit->at);
    tile_set_remove(&battle->things, unit->at);
}

static void create_unit(struct battle_unit *unit, const struct unit_sheet *sheet, uint8_t side,
                        uint8_t owner)
{
    memset(unit, 0, sizeof *unit);
    unit->sheet = sheet;
    unit->side = side;
    unit->owner = unit->commander = owner;
    unit->hp = sheet->stats.hp;
    unit->mp = sheet->stats.mp;
    unit_refresh_stats(unit);
}

void apply_entrance(struct battle *battle, const struct setup_unit *entry)
{
    struct battle_unit *unit = &battle->units[battle->unit_count++];
    create_unit(unit, &entry->sheet, entry->side, entry->owner);
    unit->policy = (uint8_t)entry->policy;
    unit->hp = (int16_t)greater(unit->hp - entry->hp_missing, 0);
    unit->mp = (int16_t)greater(unit->mp - entry->mp_missing, 0);
    unit->revive_spent = entry->revive_spent;
    unit->part = (uint8_t)entry->part;
    if (unit->hp == 0 || entry->arrives > 0) {
        unit->condition = unit->hp == 0 ? UNIT_FALLEN : UNIT_COMING;
        unit->hp = 0;
        unit->at = entry->at;
        return;
    }
    stand_at(battle, unit, entry->at);
    unit->gauge = pace_uses_gauges(battle->setup->pace) ? GAUGE_AT_START : 0;
    for (int i = 0; i < entry->status_count; i++)
        add_status(unit, entry->statuses[i].status, entry->statuses[i].turns, BATTLE_NO_UNIT);
}

static void leave_field(struct battle *battle, int id, enum unit_condition condition)
{
    struct battle_unit *unit = &battle->units[id];
    lift(battle, unit);
    apply_turn_over(battle, id);
    while (unit->status_count > 0)
        remove_status(unit, unit->status_count - 1);
    unit->condition = (uint8_t)condition;
    unit->mark = (struct unit_mark){0};
    unit->defending = unit->linked = false;
    unit->gauge = 0;
}

static void move(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    struct unit_turn *turn = &unit->turn;
    if (event->motion == MOTION_WALK) {
        if (turn->undo_refund == 0)
            turn->undo_to = unit->at;
        turn->undo_refund = (uint8_t)(turn->undo_refund + event->amount);
        turn->move_left = (uint8_t)(turn->move_left - event->amount);
        turn->walked = (uint8_t)lesser(turn->walked + event->amount, UINT8_MAX);
    } else if (event->motion == MOTION_UNDO) {
        turn->move_left = (uint8_t)(turn->move_left + turn->undo_refund);
        turn->walked = (uint8_t)greater(turn->walked - turn->undo_refund, 0);
        turn->undo_refund = 0;
        turn->undo_to = (struct tile){0};
        turn->undos_used++;
    }
    unit->step += event->motion == MOTION_WALK || event->motion == MOTION_UNDO;
    lift(battle, unit);
    stand_at(battle, unit, event->to);
}

static void swap(struct battle *battle, struct battle_unit *one, struct battle_unit *other)
{
    struct tile vacated = one->at;
    lift(battle, one);
    lift(battle, other);
    stand_at(battle, one, other->at);
    stand_at(battle, other, vacated);
}

static void damage(struct battle *battle, const struct battle_event *event)
{
    battle->units[event->unit].hp = (int16_t)event->left;
    if (event->source == BATTLE_NO_UNIT)
        return;
    /* Only in its own turn: a ring that counters by itself is no effort. */
    const struct battle_unit *source = &battle->units[event->source];
    if (source->turn.open && source->side != battle->units[event->unit].side)
        battle->fought[source->side] = true;
}

static void summon(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    const struct battle_unit *summoner = &battle->units[event->source];
    uint32_t step = event->unit < battle->unit_count ? unit->step : 0;
    create_unit(unit, event->sheet, summoner->side, BATTLE_AI);
    unit->step = step;
    unit->policy = summoner->policy;
    stand_at(battle, unit, event->to);
    battle->unit_count = (uint8_t)greater(battle->unit_count, event->unit + 1);
}

void apply_to_body(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    switch (event->type) {
    case EVENT_MOVED:
        move(battle, event);
        break;
    case EVENT_SWAPPED:
        swap(battle, unit, &battle->units[event->source]);
        break;
    case EVENT_DAMAGED:
        damage(battle, event);
        break;
    case EVENT_HEALED:
        unit->hp = (int16_t)event->left;
        break;
    case EVENT_MP_CHANGED:
        unit->mp = (int16_t)event->left;
        break;
    case EVENT_STATUS_ADDED:
        add_status(unit, event->status, event->amount, event->source);
        break;
    case EVENT_STATUS_REMOVED:
        remove_status(unit, unit_find_status(unit, event->status));
        break;
    case EVENT_FELL:
        unit->hp = 0;
        leave_field(battle, event->unit, UNIT_FALLEN);
        break;
    case EVENT_FLED:
        leave_field(battle, event->unit, UNIT_FLED);
        break;
    case EVENT_REVIVED:
        unit->hp = (int16_t)event->left;
        unit->revive_spent |= event->cause == CAUSE_TRAIT;
        stand_at(battle, unit, event->to);
        break;
    case EVENT_SUMMONED:
        summon(battle, event);
        break;
    case EVENT_ARRIVED:
        unit->hp = unit->stats.hp;
        stand_at(battle, unit, event->to);
        break;
    case EVENT_HEAD_START:
        unit->gauge = (int16_t)lesser(unit->gauge + event->amount, INT16_MAX);
        break;
    case EVENT_JOLTED:
        unit->jolts++;
        break;
    case EVENT_STAGGERED:
        unit->jolts = 0;
        unit->staggers = (uint8_t)lesser(unit->staggers + 1, UNIT_MAX_POISE);
        break;
    case EVENT_PHASE_CHANGED:
        unit->phase = (uint8_t)event->amount;
        break;
    default:
        break; /* the others only tell the story */
    }
}
