/* Judges a battle's objective. */
#include "common/rules/battle/objective.h"

#include "common/rules/battle/state.h"

static bool is_on_goal(const struct battle *battle, const struct battle_unit *unit)
{
    return unit_is_standing(unit) && tile_set_has(battle->setup->objective.tiles, unit->at);
}

/* Whether this unit is no reason for the battle to go on. */
static bool has_done_its_part(const struct battle *battle, const struct battle_unit *unit)
{
    switch (battle->setup->objective.kind) {
    case OBJECTIVE_ESCORT:
        return unit->part != PART_WARD || unit->sheet->traits.thing || is_on_goal(battle, unit);
    case OBJECTIVE_REACH:
        return unit->side != 0 || !unit_is_fighter(unit) || unit->owner == BATTLE_AI ||
               is_on_goal(battle, unit);
    case OBJECTIVE_LEADER:
        return unit->part != PART_LEADER || unit->condition == UNIT_FALLEN;
    default:
        return false;
    }
}

int objective_winner(const struct battle *battle)
{
    bool is_met = true;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit->part == PART_WARD && unit->condition == UNIT_FALLEN)
            return 1;
        is_met = is_met && has_done_its_part(battle, unit);
    }
    return is_met ? 0 : BATTLE_NO_SIDE;
}

int objective_holder(const struct battle *battle)
{
    int lead = 0;
    for (int id = 0; id < battle->unit_count; id++)
        if (unit_is_fighter(&battle->units[id]) && is_on_goal(battle, &battle->units[id]))
            lead += battle->units[id].side == 0 ? 1 : -1;
    return lead == 0 ? BATTLE_NO_SIDE : lead < 0;
}

int objective_winner_of_round(const struct battle *battle)
{
    const struct objective *objective = &battle->setup->objective;
    if (objective->kind == OBJECTIVE_HOLD) {
        return battle->held[0] >= objective->rounds   ? 0
               : battle->held[1] >= objective->rounds ? 1
                                                      : BATTLE_NO_SIDE;
    }
    if (objective->rounds == 0 || battle->round < objective->rounds)
        return BATTLE_NO_SIDE;
    return objective->kind == OBJECTIVE_SURVIVE || objective->kind == OBJECTIVE_PROTECT ? 0 : 1;
}
