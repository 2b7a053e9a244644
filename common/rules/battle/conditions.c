/* The conditions of knacks, and the damage that hangs on them. */
#include "common/rules/battle/conditions.h"

#include "common/rules/battle/damage.h"

/* A limit of 0 is not set. */
static bool has_hp_within(const struct battle_unit *unit, int over_percent, int under_percent)
{
    return unit->hp * 100 >= unit->stats.hp * over_percent &&
           (under_percent == 0 || unit->hp * 100 <= unit->stats.hp * under_percent);
}

static bool has_and_stands_on(const struct battle *battle, const struct battle_unit *unit,
                              const struct status *status, const struct terrain *terrain)
{
    return (!status || unit_find_status(unit, status) >= 0) &&
           (!terrain || map_terrain(&battle->map, unit->at) == terrain);
}

static bool is_beside_ally(const struct battle *battle, const struct battle_unit *unit)
{
    struct tile_set allies = tile_set_minus(battle->occupied[unit->side], battle->things);
    return !tile_set_is_empty(tile_set_and(allies, tile_set_ring(unit->at, 1, 1)));
}

static bool holds_of_bearer(const struct battle *battle, const struct knack_condition *condition,
                            const struct battle_unit *bearer)
{
    return has_and_stands_on(battle, bearer, condition->own_status, condition->own_terrain) &&
           has_hp_within(bearer, condition->own_hp_over, condition->own_hp_under) &&
           (!condition->alone || !is_beside_ally(battle, bearer)) &&
           (!condition->beside_ally || is_beside_ally(battle, bearer)) &&
           bearer->turn.walked >= condition->walked &&
           (!condition->stood_still || bearer->turn.walked == 0) &&
           (condition->until_round == 0 || battle->round <= condition->until_round);
}

static bool asks_of_other(const struct knack_condition *condition)
{
    return condition->other_status || condition->other_terrain || condition->other_hp_under ||
           condition->other_hp_over || condition->other_aims || condition->other_flanked ||
           condition->min_distance || condition->max_distance;
}

static bool holds_of_other(const struct battle *battle, const struct knack_condition *condition,
                           struct occasion occasion)
{
    if (occasion.other == BATTLE_NO_UNIT)
        return !asks_of_other(condition);
    struct tile from = battle->units[occasion.bearer].at;
    const struct battle_unit *other = &battle->units[occasion.other];
    int distance = tile_distance(from, other->at);
    return has_and_stands_on(battle, other, condition->other_status, condition->other_terrain) &&
           has_hp_within(other, condition->other_hp_over, condition->other_hp_under) &&
           (!condition->other_aims || other->mark.ability) &&
           (!condition->other_flanked ||
            battle_is_flanked(battle, occasion.bearer, from, occasion.other)) &&
           distance >= condition->min_distance &&
           (condition->max_distance == 0 || distance <= condition->max_distance);
}

bool knack_condition_holds(const struct battle *battle, const struct knack_condition *condition,
                           struct occasion occasion)
{
    const struct battle_unit *bearer = &battle->units[occasion.bearer];
    const struct ability *ability = occasion.ability;
    return (!condition->element || (ability && ability->element == condition->element)) &&
           (!condition->basic_attack || ability == bearer->sheet->attack) &&
           holds_of_bearer(battle, condition, bearer) &&
           holds_of_other(battle, condition, occasion);
}

static int sum_damage_percent(const struct battle *battle, struct occasion occasion, bool is_taken)
{
    const struct unit_sheet *sheet = battle->units[occasion.bearer].sheet;
    int sum = 0;
    for (int index = 0; index < sheet->knack_count; index++) {
        const struct knack *knack = sheet->knacks[index];
        int percent = is_taken ? knack->damage_taken_percent : knack->damage_percent;
        if (percent != 0 && knack_condition_holds(battle, &knack->condition, occasion))
            sum += percent;
    }
    return sum;
}

int knacks_damage_percent(const struct battle *battle, int user, const struct ability *ability,
                          int target)
{
    return sum_damage_percent(battle, (struct occasion){user, target, ability}, false) +
           sum_damage_percent(battle, (struct occasion){target, user, ability}, true);
}
