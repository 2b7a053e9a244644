/* Simple questions about a battle and its units. */
#include "common/rules/battle/state.h"

#include "common/rules/battle/apply.h"
#include "common/rules/battle/numbers.h"

uint8_t battle_controller(const struct battle *battle, int unit)
{
    uint8_t commander = battle->units[unit].commander;
    bool covered = commander == BATTLE_AI || battle->presence[commander] != PRESENCE_PRESENT;
    return covered ? BATTLE_AI : commander;
}

uint8_t battle_unit_at(const struct battle *battle, struct tile tile)
{
    for (uint8_t id = 0; id < battle->unit_count; id++)
        if (tile_equal(battle->units[id].at, tile) && unit_is_standing(&battle->units[id]))
            return id;
    return BATTLE_NO_UNIT;
}

struct tile_set battle_free_tiles(const struct battle *battle)
{
    return tile_set_minus(battle->map.floor, tile_set_or(battle->occupied[0], battle->occupied[1]));
}

int battle_open_units(const struct battle *battle, uint8_t units[BATTLE_MAX_UNITS])
{
    int count = 0;
    for (uint8_t id = 0; id < battle->unit_count; id++)
        if (battle->units[id].turn.open)
            units[count++] = id;
    return count;
}

int battle_fighter_count(const struct battle *battle, int side)
{
    int count = 0;
    for (int id = 0; id < battle->unit_count; id++)
        count += battle->units[id].side == side && unit_is_fighter(&battle->units[id]);
    return count;
}

bool battle_is_due(const struct battle *battle, int unit)
{
    return battle->units[unit].condition == UNIT_COMING &&
           battle->setup->units[unit].arrives <= battle->round + 1;
}

struct tile_set battle_arrival_tiles(const struct battle *battle)
{
    struct tile_set tiles = {{0}};
    for (int id = 0; id < battle->unit_count; id++)
        if (battle_is_due(battle, id))
            tile_set_add(&tiles, battle->units[id].at);
    return tiles;
}

int battle_find_stock(const struct battle *battle, int unit, const struct item *item)
{
    const struct battle_unit *user = &battle->units[unit];
    for (int i = 0; i < battle->setup->stock_count; i++) {
        const struct setup_stock *stack = &battle->setup->stock[i];
        if (stack->item == item && stack->side == user->side && stack->owner == user->owner &&
            battle->stock[i] > 0)
            return i;
    }
    return -1;
}

uint8_t battle_summon_id(const struct battle *battle)
{
    if (battle->unit_count < BATTLE_MAX_UNITS)
        return battle->unit_count;
    for (int id = battle->setup->unit_count; id < BATTLE_MAX_UNITS; id++)
        if (!unit_is_standing(&battle->units[id]))
            return (uint8_t)id;
    return BATTLE_NO_UNIT;
}

bool battle_can_summon(const struct battle *battle, int side)
{
    return battle_fighter_count(battle, side) < BATTLE_MAX_SIDE_UNITS &&
           battle_summon_id(battle) != BATTLE_NO_UNIT;
}

void battle_carry_over(const struct battle *battle, int unit, struct setup_unit *next)
{
    const struct battle_unit *last = &battle->units[unit];
    next->hp_missing = last->stats.hp - last->hp;
    next->mp_missing = last->stats.mp - last->mp;
    next->revive_spent = last->revive_spent;
    next->status_count = 0;
    for (int i = 0; i < last->status_count; i++) {
        /* A taunt means nothing once the taunter is gone. */
        if (!last->statuses[i]->taunts) {
            next->statuses[next->status_count++] =
                (struct carried_status){last->statuses[i], last->status_turns[i]};
        }
    }
}

const struct element *unit_element(const struct battle_unit *unit)
{
    for (int phase = unit->phase - 1; phase >= 0; phase--)
        if (unit->sheet->phases[phase].element)
            return unit->sheet->phases[phase].element;
    return unit->sheet->element;
}

const struct ability *const *unit_abilities(const struct battle_unit *unit, int *count)
{
    for (int phase = unit->phase - 1; phase >= 0; phase--) {
        if (unit->sheet->phases[phase].ability_count > 0) {
            *count = unit->sheet->phases[phase].ability_count;
            return unit->sheet->phases[phase].abilities;
        }
    }
    *count = unit->sheet->ability_count;
    return unit->sheet->abilities;
}

bool unit_knows(const struct battle_unit *unit, const struct ability *ability)
{
    int count = 0;
    const struct ability *const *abilities = unit_abilities(unit, &count);
    for (int i = 0; i < count; i++)
        if (abilities[i] == ability)
            return true;
    return false;
}

int unit_find_status(const struct battle_unit *unit, const struct status *status)
{
    for (int i = 0; i < unit->status_count; i++)
        if (unit->statuses[i] == status)
            return i;
    return -1;
}

bool unit_has_room_for(const struct battle_unit *unit, const struct status *status)
{
    return unit->status_count < UNIT_MAX_STATUSES || unit_find_status(unit, status) >= 0;
}

const struct status *unit_disabled_by(const struct battle_unit *unit)
{
    for (int i = 0; i < unit->status_count; i++)
        if (unit->statuses[i]->skips_turn)
            return unit->statuses[i];
    return NULL;
}

bool unit_only_marks(const struct battle_unit *unit)
{
    int count = 0;
    const struct ability *const *abilities = unit_abilities(unit, &count);
    for (int i = 0; unit->policy == POLICY_MARKING && i < count; i++)
        if (abilities[i]->delayed && abilities[i]->mp_cost <= unit->mp)
            return true;
    return false;
}

void unit_refresh_stats(struct battle_unit *unit)
{
    unit->stats = unit->sheet->stats;
    for (int stat = STAT_PA; stat < STAT_COUNT; stat++) {
        int percent = 100;
        int change = 0;
        for (int i = 0; i < unit->status_count; i++) {
            percent += unit->statuses[i]->stat_percent.of[stat];
            change += unit->statuses[i]->stat_change.of[stat];
        }
        int value = unit->stats.of[stat] * clamp(percent, 0, BATTLE_MAX_PERCENT) / 100 + change;
        /* A gauge must always fill, or its battle might never end. */
        int least = stat == STAT_SPEED ? 1 : 0;
        int most = stat == STAT_MOVE ? UNIT_MAX_MOVE : UNIT_MAX_STAT;
        unit->stats.of[stat] = (int16_t)clamp(value, least, most);
    }
}
