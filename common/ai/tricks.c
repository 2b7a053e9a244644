/* Guesses at shoves, blasts and reactions. */
#include "common/ai/tricks.h"

#include "common/ai/weights.h"
#include "common/rules/battle/damage.h"
#include "common/rules/battle/direction.h"
#include "common/rules/battle/reactions.h"
#include "common/rules/battle/targeting.h"

static int gain_by_hurting(const struct appraisal *appraisal, int side, int unit, int damage)
{
    int points = appraise_damage(appraisal, unit, damage);
    return appraisal->battle->units[unit].side == side ? -points : points;
}

static int gain_by_mark(const struct appraisal *appraisal, int side, int maker,
                        struct tile_set area)
{
    const struct battle *battle = appraisal->battle;
    int points = 0;
    for (int id = 0; id < battle->unit_count; id++)
        if (unit_is_standing(&battle->units[id]) && tile_set_has(area, battle->units[id].at))
            points += gain_by_hurting(appraisal, side, id, omen_damage(battle, maker, id));
    return points;
}

int guess_mark(const struct appraisal *appraisal, int side, int maker)
{
    if (!appraisal->battle->units[maker].mark.ability)
        return 0;
    return -gain_by_mark(appraisal, side, maker, battle_mark_area(appraisal->battle, maker));
}

int guess_last_act(const struct appraisal *appraisal, int side, int unit, struct tile at)
{
    const struct battle *battle = appraisal->battle;
    const struct ability *ability = battle->units[unit].sheet->last_act;
    uint8_t caught[BATTLE_MAX_UNITS];
    int points = 0;
    for (int i = ability ? battle_caught(battle, unit, at, ability, at, caught) : 0; i > 0; i--) {
        points += gain_by_hurting(appraisal, side, caught[i - 1],
                                  expected_damage(battle, unit, ability, caught[i - 1]));
    }
    return points;
}

static int guess_jolt(const struct appraisal *appraisal, int side, int unit)
{
    const struct battle_unit *target = &appraisal->battle->units[unit];
    if (target->sheet->traits.poise == 0 || target->side == side)
        return 0;
    return (guess_mark(appraisal, side, unit) + WEIGHT_JOLT_POINTS) /
           greater(unit_poise_left(target), 1);
}

static int guess_crash(const struct appraisal *appraisal, int side, int unit)
{
    if (unit == BATTLE_NO_UNIT)
        return 0;
    const struct battle_unit *target = &appraisal->battle->units[unit];
    int damage = toll_amount((struct toll){.percent = COLLISION_HP_PERCENT}, target);
    return gain_by_hurting(appraisal, side, unit, damage) + guess_jolt(appraisal, side, unit) +
           (damage >= target->hp ? guess_last_act(appraisal, side, unit, target->at) : 0);
}

/* For a unit that ends up on another tile. */
static int guess_new_place(const struct appraisal *appraisal, int side, int unit, struct tile to)
{
    const struct battle *battle = appraisal->battle;
    const struct battle_unit *target = &battle->units[unit];
    const struct unit_mark *mark = &target->mark;
    int points = guess_last_act(appraisal, side, unit, to) -
                 guess_last_act(appraisal, side, unit, target->at);
    if (mark->ability) {
        int x = to.x - target->at.x;
        int y = to.y - target->at.y;
        struct tile_set area =
            battle_area(battle, tile_at(mark->from.x + x, mark->from.y + y), mark->ability,
                        tile_at(mark->target.x + x, mark->target.y + y));
        points += gain_by_mark(appraisal, side, unit, area) + guess_mark(appraisal, side, unit);
    }
    for (int maker = 0; maker < battle->unit_count; maker++) {
        if (maker != unit && battle->units[maker].mark.ability &&
            tile_set_has(battle_mark_area(battle, maker), to)) {
            points += gain_by_hurting(appraisal, side, unit, omen_damage(battle, maker, unit));
            points += battle->units[maker].mark.ability->stops_at_body
                          ? guess_mark(appraisal, side, maker)
                          : 0;
        }
    }
    return points + percent_of(appraise_place(appraisal, unit, to) -
                                   appraise_place(appraisal, unit, target->at),
                               target->side == side ? 100 : -100);
}

int guess_shove(const struct appraisal *appraisal, int side, int unit, const struct effect *shove,
                struct tile anchor)
{
    const struct battle *battle = appraisal->battle;
    const struct battle_unit *target = &battle->units[unit];
    int points = guess_jolt(appraisal, side, unit);
    struct tile at = target->at;
    struct direction away = direction_between(anchor, at);
    for (int step = 0; step < shove->amount && !target->sheet->traits.immovable; step++) {
        struct tile next = direction_offset(
            at, shove->kind == EFFECT_PUSH ? away : direction_between(at, anchor), 1, 0);
        if (tile_equal(next, anchor))
            break;
        if (map_swallows(&battle->map, next))
            return points + gain_by_hurting(appraisal, side, unit, plunge_amount(target)) +
                   guess_mark(appraisal, side, unit);
        if (!tile_set_has(battle_free_tiles(battle), next)) {
            points += guess_crash(appraisal, side, unit) +
                      guess_crash(appraisal, side, battle_unit_at(battle, next));
            break;
        }
        at = next;
        points += gain_by_hurting(appraisal, side, unit,
                                  hazard_damage(map_terrain(&battle->map, at), target));
    }
    return tile_equal(at, target->at) ? points
                                      : points + guess_new_place(appraisal, side, unit, at);
}

static int guess_patch(const struct appraisal *appraisal, int side, const struct reaction *reaction,
                       struct tile_set tiles)
{
    const struct battle *battle = appraisal->battle;
    int points = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit_is_standing(unit) && tile_set_has(tiles, unit->at)) {
            int damage =
                toll_amount(reaction->damage, unit) + hazard_damage(reaction->becomes, unit);
            int status = reaction->status ? appraise_status(appraisal, id, reaction->status,
                                                            reaction->status->turns)
                                          : 0;
            points += gain_by_hurting(appraisal, side, id, damage) +
                      (unit->side == side ? status : -status);
        }
        if (reaction->becomes->blocks_sight && unit->mark.ability &&
            ability_needs_sight(unit->mark.ability) &&
            !tile_set_is_empty(tile_set_and(battle_mark_area(battle, id), tiles)))
            points += guess_mark(appraisal, side, id) / 2;
    }
    return points;
}

int guess_patches(const struct appraisal *appraisal, int side, const struct element *element,
                  struct patch patches[PATCHES_MAX])
{
    const struct battle_map *map = &appraisal->battle->map;
    struct tile_set left = map_reactive_tiles(map, element);
    int count = 0;
    for (struct tile tile; count < PATCHES_MAX && tile_set_pop(&left, &tile);) {
        const struct reaction *reaction = terrain_reaction(map_terrain(map, tile), element);
        struct patch patch = {.tiles = map_reaction_extent(map, reaction, tile, tile)};
        left = tile_set_minus(left, patch.tiles);
        patch.points = guess_patch(appraisal, side, reaction, patch.tiles);
        if (patch.points != 0)
            patches[count++] = patch;
    }
    return count;
}
