/* Folds events into the state. This is the only code that changes a battle. */
#include "common/rules/battle/apply.h"

#include <assert.h>
#include <string.h>

#include "common/rules/battle/battle.h"
#include "common/rules/battle/invariants.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/undo.h"

static void add_status(struct battle_unit *unit, const struct status *status, int turns,
                       uint8_t source)
{
    int index = unit_find_status(unit, status);
    if (index < 0) {
        index = unit->status_count++;
    }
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
}

static void lift(struct battle *battle, const struct battle_unit *unit)
{
    tile_set_remove(&battle->occupied[unit->side], unit->at);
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

static void field_unit(struct battle *battle, const struct setup_unit *entry)
{
    struct battle_unit *unit = &battle->units[battle->unit_count++];
    create_unit(unit, &entry->sheet, entry->side, entry->owner);
    unit->policy = (uint8_t)entry->policy;
    unit->hp = (int16_t)greater(unit->hp - entry->hp_missing, 0);
    unit->mp = (int16_t)greater(unit->mp - entry->mp_missing, 0);
    unit->revive_spent = entry->revive_spent;
    if (unit->hp == 0) {
        unit->condition = UNIT_FALLEN;
        unit->at = entry->at;
        return;
    }
    stand_at(battle, unit, entry->at);
    unit->gauge = pace_uses_gauges(battle->setup->pace) ? GAUGE_AT_START : 0;
    for (int i = 0; i < entry->status_count; i++) {
        add_status(unit, entry->statuses[i].status, entry->statuses[i].turns, BATTLE_NO_UNIT);
    }
}

static void start(struct battle *battle, const struct battle_setup *setup)
{
    memset(battle, 0, sizeof *battle);
    battle->setup = setup;
    battle->map = setup->map;
    battle->winner = BATTLE_NO_SIDE;
    for (int i = 0; i < setup->stock_count; i++) {
        battle->stock[i] = setup->stock[i].count;
    }
    for (int i = 0; i < setup->unit_count; i++) {
        field_unit(battle, &setup->units[i]);
    }
}

static void pass_time(struct battle *battle, int ticks)
{
    battle->tick += ticks;
    for (int id = 0; id < battle->unit_count; id++) {
        struct battle_unit *unit = &battle->units[id];
        /* In real time, a golem that dawdles must not be saving up turns. */
        bool held = unit->turn.open && battle->setup->pace == PACE_ACTIVE;
        if (unit_is_standing(unit) && !held) {
            unit->gauge = (int16_t)lesser(unit->gauge + unit->stats.speed * ticks, INT16_MAX);
        }
    }
}

static void open_turn(const struct battle *battle, struct battle_unit *unit, int movement)
{
    unit->turn = (struct unit_turn){.open = true, .move_left = (uint8_t)movement};
    if (!battle_is_placing(battle)) {
        unit->turn.actions_left = 1;
        unit->defending = unit->linked = false;
        unit->gauge = (int16_t)greater(unit->gauge - GAUGE_FULL, 0);
    }
}

/* The unit's turn, begun or not, is over: nothing waits for it any more. */
static void retire_turn(struct battle *battle, int id)
{
    struct battle_unit *unit = &battle->units[id];
    unit->step += unit->turn.open;
    unit->turn = (struct unit_turn){0};
    uint8_t *queued = memchr(battle->queue, id, battle->queue_count);
    if (queued) {
        uint8_t *last = &battle->queue[--battle->queue_count];
        memmove(queued, queued + 1, (size_t)(last - queued));
        *last = 0;
    }
    for (int other = 0; other < battle->unit_count; other++) {
        battle->units[other].mark.awaited &= ~unit_bit(id);
    }
}

static void close_turn(struct battle *battle, int id)
{
    struct battle_unit *unit = &battle->units[id];
    for (int i = 0; i < unit->status_count && !battle_is_placing(battle); i++) {
        if (!unit->status_fresh[i] && unit->status_turns[i] > 0) {
            unit->status_turns[i]--;
        }
        unit->status_fresh[i] = false;
    }
    if (!unit->turn.unplayed) {
        unit->timeouts = 0;
    }
    retire_turn(battle, id);
}

static void leave_field(struct battle *battle, int id, enum unit_condition condition)
{
    struct battle_unit *unit = &battle->units[id];
    lift(battle, unit);
    retire_turn(battle, id);
    while (unit->status_count > 0) {
        remove_status(unit, unit->status_count - 1);
    }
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
        if (turn->undo_refund == 0) {
            turn->undo_to = unit->at;
        }
        turn->undo_refund = (uint8_t)(turn->undo_refund + event->amount);
        turn->move_left = (uint8_t)(turn->move_left - event->amount);
    } else if (event->motion == MOTION_UNDO) {
        turn->move_left = (uint8_t)(turn->move_left + turn->undo_refund);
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

static void act(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    unit->step++;
    unit->turn.actions_left--;
    unit->mp = (int16_t)(unit->mp - event->amount);
    unit->defending = event->action == ACTION_DEFEND;
    unit->linked = event->action == ACTION_LINK;
    if (event->action == ACTION_ITEM) {
        battle->stock[battle_find_stock(battle, event->unit, event->item)]--;
    }
    for (int i = 0; i < event->unit_count; i++) {
        struct battle_unit *partner = &battle->units[event->units[i]];
        partner->mp = (int16_t)(partner->mp - event->amount);
        partner->linked = false;
    }
}

static void mark(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    unit->mark =
        (struct unit_mark){.ability = event->ability, .from = event->from, .target = event->to};
    /* In real time nothing waits: the marker's own gauge is the warning. */
    for (int id = 0; id < battle->unit_count && battle->setup->pace != PACE_ACTIVE; id++) {
        if (battle->units[id].side != unit->side && unit_is_standing(&battle->units[id])) {
            unit->mark.awaited |= unit_bit(id);
        }
    }
}

static void damage(struct battle *battle, const struct battle_event *event)
{
    battle->units[event->unit].hp = (int16_t)event->left;
    if (event->source == BATTLE_NO_UNIT) {
        return;
    }
    /* Only in its own turn: a ring that counters by itself is no effort. */
    const struct battle_unit *source = &battle->units[event->source];
    if (source->turn.open && source->side != battle->units[event->unit].side) {
        battle->fought[source->side] = true;
    }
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

static void change_presence(struct battle *battle, const struct battle_event *event)
{
    battle->presence[event->player] = (uint8_t)event->presence;
    for (int id = 0; id < battle->unit_count; id++) {
        if (battle->units[id].commander == event->player) {
            battle->units[id].timeouts = 0;
        }
    }
}

static void end(struct battle *battle, const struct battle_event *event)
{
    battle->ending = event->ending;
    battle->winner = event->winner;
    battle->paused = false;
    for (int id = 0; id < battle->unit_count; id++) {
        retire_turn(battle, id);
    }
}

static void apply_to_body(struct battle *battle, const struct battle_event *event)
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
    case EVENT_PHASE_CHANGED:
        unit->phase = (uint8_t)event->amount;
        break;
    default:
        break; /* the others only tell the story */
    }
}

static void apply_to_unit(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    switch (event->type) {
    case EVENT_TURN_OPENED:
        open_turn(battle, unit, event->amount);
        break;
    case EVENT_TURN_SKIPPED:
        unit->turn.unplayed = true;
        break;
    case EVENT_TURN_CLOSED:
        close_turn(battle, event->unit);
        break;
    case EVENT_TIMED_OUT:
        unit->turn.unplayed = true;
        unit->timeouts++;
        break;
    case EVENT_ACTED:
        act(battle, event);
        break;
    case EVENT_ONE_MORE:
        unit->turn.had_one_more = true;
        unit->turn.actions_left++;
        break;
    case EVENT_MARKED:
        mark(battle, event);
        break;
    case EVENT_TRIGGERED:
        if (event->cause == CAUSE_MARK) {
            unit->mark = (struct unit_mark){0};
        }
        break;
    case EVENT_HANDED_OVER:
        unit->commander = event->player;
        unit->timeouts = 0;
        break;
    default:
        apply_to_body(battle, event);
    }
}

void apply_event(struct battle *battle, const struct battle_event *event)
{
    if (event->type == EVENT_STARTED) {
        start(battle, event->setup);
        return;
    }
    undo_commit_dependencies(battle, event);
    switch (event->type) {
    case EVENT_ROUND_STARTED:
        battle->round = event->amount;
        battle->queue_count = event->unit_count;
        memcpy(battle->queue, event->units, event->unit_count);
        break;
    case EVENT_TIME_PASSED:
        pass_time(battle, event->amount);
        break;
    case EVENT_TERRAIN_CHANGED: {
        bool changed = map_set(&battle->map, event->to, event->terrain);
        assert(changed);
        (void)changed;
        break;
    }
    case EVENT_PRESENCE_CHANGED:
        change_presence(battle, event);
        break;
    case EVENT_PAUSED:
    case EVENT_RESUMED:
        battle->paused = event->type == EVENT_PAUSED;
        break;
    case EVENT_ENDED:
        end(battle, event);
        break;
    case EVENT_VISUAL:
    case EVENT_SOUND:
        break;
    default:
        apply_to_unit(battle, event);
    }
}

bool battle_apply(struct battle *battle, const struct battle_event *event)
{
    if (!event_fits(battle, event)) {
        return false;
    }
    apply_event(battle, event);
    return true;
}
