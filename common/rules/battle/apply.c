/* Folds events into the state. This and apply_body.c are the only code that changes a battle. */
#include "common/rules/battle/apply.h"

#include <assert.h>
#include <string.h>

#include "common/rules/battle/battle.h"
#include "common/rules/battle/invariants.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/undo.h"

static void start(struct battle *battle, const struct battle_setup *setup)
{
    memset(battle, 0, sizeof *battle);
    battle->setup = setup;
    battle->map = setup->map;
    battle->winner = BATTLE_NO_SIDE;
    for (int i = 0; i < setup->stock_count; i++)
        battle->stock[i] = setup->stock[i].count;
    for (int i = 0; i < setup->unit_count; i++)
        apply_entrance(battle, &setup->units[i]);
}

static void pass_time(struct battle *battle, int ticks)
{
    battle->tick += ticks;
    for (int id = 0; id < battle->unit_count; id++) {
        struct battle_unit *unit = &battle->units[id];
        /* In real time, a golem that dawdles must not be saving up turns. */
        bool held = unit->turn.open && battle->setup->pace == PACE_ACTIVE;
        if (unit_takes_turns(unit) && !held)
            unit->gauge = (int16_t)lesser(unit->gauge + unit->stats.speed * ticks, INT16_MAX);
    }
}

static void open_turn(const struct battle *battle, struct battle_unit *unit, int movement)
{
    unit->turn = (struct unit_turn){.open = true, .move_left = (uint8_t)movement};
    if (!battle_is_placing(battle)) {
        unit->turn.actions_left = 1;
        unit->defending = false;
        unit->gauge = (int16_t)greater(unit->gauge - GAUGE_FULL, 0);
    }
}

void apply_turn_over(struct battle *battle, int id)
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
    for (int other = 0; other < battle->unit_count; other++)
        battle->units[other].mark.awaited &= ~unit_bit(id);
}

static void close_turn(struct battle *battle, int id)
{
    struct battle_unit *unit = &battle->units[id];
    if (unit->turn.is_extra) {
        unit->step++;
        unit->turn = (struct unit_turn){0};
        return;
    }
    /* A link lasts until its maker acts again, or lets a whole turn go by. */
    unit->linked &= unit->turn.actions_left == 0 || unit->sheet->traits.keeps_link;
    for (int i = 0; i < unit->status_count && !battle_is_placing(battle); i++) {
        if (!unit->status_fresh[i] && unit->status_turns[i] > 0)
            unit->status_turns[i]--;
        unit->status_fresh[i] = false;
    }
    if (!unit->turn.unplayed)
        unit->timeouts = 0;
    apply_turn_over(battle, id);
}

static void act(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    unit->step++;
    unit->turn.actions_left--;
    unit->turn.used = event->ability;
    unit->turn.has_baton = false;
    unit->mp = (int16_t)(unit->mp - event->amount);
    unit->defending = event->action == ACTION_DEFEND;
    unit->linked = event->action == ACTION_LINK || (unit->linked && unit->sheet->traits.keeps_link);
    if (event->action == ACTION_ITEM)
        battle->stock[battle_find_stock(battle, event->unit, event->item)]--;
    for (int i = 0; i < event->unit_count; i++) {
        struct battle_unit *partner = &battle->units[event->units[i]];
        partner->mp = (int16_t)(partner->mp - event->amount);
        partner->linked &= partner->sheet->traits.keeps_link;
    }
}

static void mark(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    unit->mark =
        (struct unit_mark){.ability = event->ability, .from = event->from, .target = event->to};
    /* In real time nothing waits: the marker's own gauge is the warning. */
    for (int id = 0; id < battle->unit_count && battle->setup->pace != PACE_ACTIVE; id++)
        if (battle->units[id].side != unit->side && unit_is_fighter(&battle->units[id]))
            unit->mark.awaited |= unit_bit(id);
}

static void take_baton(struct battle *battle, const struct battle_event *event)
{
    struct battle_unit *unit = &battle->units[event->unit];
    if (!unit->turn.open)
        unit->turn =
            (struct unit_turn){.open = true, .is_extra = true, .move_left = (uint8_t)event->amount};
    unit->turn.actions_left++;
    unit->turn.has_baton = true;
    unit->had_baton = battle->units[event->source].had_baton = true;
}

static void use_knack(struct battle_unit *unit, const struct battle_event *event)
{
    if (event->knack->once != ONCE_AN_ACTION)
        unit->knacks_spent |= UINT32_C(1) << sheet_find_knack(unit->sheet, event->knack);
    unit->turn.move_left = (uint8_t)(unit->turn.move_left + event->amount);
}

static void renew_knacks(struct battle_unit *unit)
{
    for (int index = 0; unit->knacks_spent != 0 && index < unit->sheet->knack_count; index++)
        if (unit->sheet->knacks[index]->once == ONCE_A_ROUND)
            unit->knacks_spent &= ~(UINT32_C(1) << index);
}

static void start_round(struct battle *battle, const struct battle_event *event)
{
    battle->round = event->amount;
    battle->queue_count = event->unit_count;
    memcpy(battle->queue, event->units, event->unit_count);
    for (int id = 0; id < battle->unit_count; id++) {
        battle->units[id].had_baton &= battle->units[id].turn.open;
        renew_knacks(&battle->units[id]);
    }
}

static void change_presence(struct battle *battle, const struct battle_event *event)
{
    battle->presence[event->player] = (uint8_t)event->presence;
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].commander == event->player)
            battle->units[id].timeouts = 0;
}

static void end(struct battle *battle, const struct battle_event *event)
{
    battle->ending = event->ending;
    battle->winner = event->winner;
    battle->paused = false;
    for (int id = 0; id < battle->unit_count; id++)
        apply_turn_over(battle, id);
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
    case EVENT_KNACK:
        use_knack(unit, event);
        break;
    case EVENT_MARKED:
        mark(battle, event);
        break;
    case EVENT_TRIGGERED:
        if (event->cause == CAUSE_MARK)
            unit->mark = (struct unit_mark){0};
        break;
    case EVENT_MARK_MOVED:
        unit->mark.from = event->from;
        unit->mark.target = event->to;
        break;
    case EVENT_MARK_BROKEN:
        unit->mark = (struct unit_mark){0};
        break;
    case EVENT_BATON_TAKEN:
        take_baton(battle, event);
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
    feats_count(battle, event);
    switch (event->type) {
    case EVENT_ROUND_STARTED:
        start_round(battle, event);
        break;
    case EVENT_HELD:
        battle->held[event->amount]++;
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
    if (!event_fits(battle, event))
        return false;
    apply_event(battle, event);
    return true;
}
