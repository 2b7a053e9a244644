/* Works out whose turn comes next, without changing anything. */
#include "common/rules/battle/queue.h"

#include "common/rules/battle/apply.h"
#include "common/rules/battle/gauge.h"
#include "common/rules/battle/numbers.h"

enum {
    NOT_FILLING = -1
};

/* The first to be full; then the fullest, the fastest, the favoured side and the lowest id. */
static struct gauge_race race(const struct battle *battle, const int gauges[BATTLE_MAX_UNITS])
{
    struct gauge_race best = {.unit = BATTLE_NO_UNIT};
    int best_rank = 0;
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (gauges[id] == NOT_FILLING)
            continue;
        int speed = unit->stats.speed;
        int ticks = (greater(GAUGE_FULL - gauges[id], 0) + speed - 1) / speed;
        int rank = ((gauges[id] + ticks * speed) * (UNIT_MAX_STAT + 1) + speed) * 2 +
                   (unit->side == battle->setup->first_side);
        if (best.unit == BATTLE_NO_UNIT || ticks < best.ticks ||
            (ticks == best.ticks && rank > best_rank)) {
            best = (struct gauge_race){id, ticks};
            best_rank = rank;
        }
    }
    return best;
}

static void read_gauges(const struct battle *battle, bool hold_open, int gauges[BATTLE_MAX_UNITS])
{
    for (int id = 0; id < BATTLE_MAX_UNITS; id++) {
        const struct battle_unit *unit = &battle->units[id];
        bool filling =
            id < battle->unit_count && unit_takes_turns(unit) && !(hold_open && unit->turn.open);
        gauges[id] = filling ? unit->gauge : NOT_FILLING;
    }
}

struct gauge_race gauge_next(const struct battle *battle)
{
    int gauges[BATTLE_MAX_UNITS];
    read_gauges(battle, battle->setup->pace == PACE_ACTIVE, gauges);
    return race(battle, gauges);
}

int gauge_ticks_until_due(const struct battle *battle)
{
    struct gauge_race next = gauge_next(battle);
    int left_in_round = gauge_ticks_left_in_round(battle);
    return next.unit == BATTLE_NO_UNIT ? left_in_round : lesser(next.ticks, left_in_round);
}

static int preview_gauges(const struct battle *battle, uint8_t *units, int count, int capacity)
{
    int gauges[BATTLE_MAX_UNITS];
    read_gauges(battle, false, gauges);
    while (count < capacity) {
        struct gauge_race next = race(battle, gauges);
        if (next.unit == BATTLE_NO_UNIT)
            break;
        for (int id = 0; id < battle->unit_count; id++) {
            gauges[id] +=
                gauges[id] == NOT_FILLING ? 0 : battle->units[id].stats.speed * next.ticks;
        }
        gauges[next.unit] -= GAUGE_FULL;
        units[count++] = next.unit;
    }
    return count;
}

/* The open units, and then the rest of the round. The baton opens a turn out of its order. */
static int preview_round(const struct battle *battle, uint8_t *units, int capacity)
{
    uint8_t known[2 * BATTLE_MAX_UNITS];
    int count = battle->queue_count > 0 ? 0 : battle_open_units(battle, known);
    for (uint8_t id = 0; id < battle->unit_count && battle->queue_count > 0; id++)
        if (battle->units[id].turn.is_extra)
            known[count++] = id;
    for (int i = 0; i < battle->queue_count; i++)
        known[count++] = battle->queue[i];
    count = lesser(count, capacity);
    for (int i = 0; i < count; i++)
        units[i] = known[i];
    return count;
}

int battle_queue_preview(const struct battle *battle, uint8_t *units, int capacity)
{
    int count = preview_round(battle, units, capacity);
    bool racing = pace_uses_gauges(battle->setup->pace) && !battle_is_placing(battle) &&
                  !battle_is_over(battle);
    return racing ? preview_gauges(battle, units, count, capacity) : count;
}

/* A ward goes once its guards have cleared the way. */
static bool waits_for_fighters(const struct battle *battle, int unit)
{
    for (int id = 0; battle->units[unit].part == PART_WARD && id < battle->unit_count; id++)
        if (battle->units[id].turn.open && unit_is_fighter(&battle->units[id]))
            return battle->setup->pace != PACE_ACTIVE;
    return false;
}

uint8_t battle_next_open(const struct battle *battle)
{
    for (int i = 0; i < battle->queue_count; i++)
        if (battle->units[battle->queue[i]].turn.open &&
            !waits_for_fighters(battle, battle->queue[i]))
            return battle->queue[i];
    for (uint8_t id = 0; id < battle->unit_count; id++)
        if (battle->units[id].turn.open && !waits_for_fighters(battle, id))
            return id;
    return BATTLE_NO_UNIT;
}

struct battle_task battle_next_task(const struct battle *battle)
{
    if (battle_is_over(battle) || battle->paused)
        return (struct battle_task){.kind = TASK_NONE};
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].turn.open && battle_controller(battle, id) == BATTLE_AI &&
            !waits_for_fighters(battle, id))
            return (struct battle_task){.kind = TASK_AI_TURN, .unit = id};
    if (battle->setup->pace != PACE_ACTIVE || battle_is_placing(battle))
        return (struct battle_task){.kind = TASK_NONE};
    return (struct battle_task){.kind = TASK_ADVANCE, .ticks = gauge_ticks_until_due(battle)};
}
