/* How far tiles are from things, and what the objective makes of that. */
#include "common/ai/appraisal.h"
#include "common/ai/policies.h"
#include "common/ai/weights.h"

enum {
    UNREACHED_STEPS = 60,
    HASTE_AT_DEADLINE = 6, /* by then a step is worth so many times more */
};

int steps_between(struct tile_set from, struct tile to)
{
    int least = UNREACHED_STEPS;
    for (struct tile tile; tile_set_pop(&from, &tile);)
        least = lesser(least, tile_distance(tile, to));
    return least;
}

void measure_steps(const struct battle_map *map, struct tile_set goals,
                   uint8_t steps[MAP_MAX_HEIGHT][MAP_MAX_WIDTH])
{
    struct tile_set reached = goals;
    struct tile_set frontier = goals;
    for (uint8_t count = 0; !tile_set_is_empty(frontier); count++) {
        for (struct tile tile; tile_set_pop(&frontier, &tile);)
            steps[tile.y][tile.x] = count;
        frontier = tile_set_minus(tile_set_and(tile_set_grow(reached), map->floor), reached);
        reached = tile_set_or(reached, frontier);
    }
    struct tile_set cut_off = tile_set_minus(map->floor, reached);
    for (struct tile tile; tile_set_pop(&cut_off, &tile);)
        steps[tile.y][tile.x] = (uint8_t)steps_between(goals, tile);
}

/* Whether a walking ward would end its next walk on that tile. */
static bool is_in_wards_way(const struct appraisal *appraisal, struct tile tile)
{
    const struct battle *battle = appraisal->battle;
    FOR_EACH (battle_unit, ward, battle->units, battle->unit_count) {
        int gain = appraisal->steps_to_goal[ward->at.y][ward->at.x] -
                   appraisal->steps_to_goal[tile.y][tile.x];
        if (ward->part == PART_WARD && gain > 0 && gain <= ward->stats.move &&
            gain == tile_distance(ward->at, tile))
            return true;
    }
    return false;
}

int appraise_place(const struct appraisal *appraisal, int unit, struct tile tile)
{
    const struct battle *battle = appraisal->battle;
    if (unit >= battle->unit_count || battle->units[unit].sheet->traits.thing)
        return 0;
    if (tile_set_is_empty(goal_of(battle, unit))) {
        bool is_guard = battle->setup->objective.kind == OBJECTIVE_ESCORT &&
                        battle->units[unit].side == 0 && tile_set_has(battle->map.floor, tile);
        return is_guard && is_in_wards_way(appraisal, tile) ? -3 * WEIGHT_STRIDE_POINTS : 0;
    }
    int steps =
        tile_set_has(battle->map.floor, tile) ? appraisal->steps_to_goal[tile.y][tile.x] : 0;
    enum objective_kind kind = battle->setup->objective.kind;
    if (kind == OBJECTIVE_HOLD)
        return steps == 0 ? WEIGHT_GOAL_POINTS : -steps * WEIGHT_STRIDE_POINTS;
    /* Counted from far off, so that having fallen is never as good as having arrived. */
    int stride = WEIGHT_STRIDE_POINTS * (kind == OBJECTIVE_ESCORT ? 6 : 3);
    int deadline = battle->setup->objective.rounds;
    if (kind == OBJECTIVE_REACH && deadline > 0)
        stride += stride * HASTE_AT_DEADLINE * battle->round / deadline;
    return (steps == 0 ? WEIGHT_GOAL_POINTS : 0) + (MAP_MAX_WIDTH - steps) * stride;
}
