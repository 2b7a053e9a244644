/* Where an ability may be aimed: range, sight, what is on the tile, and taunts. */
#include "common/rules/battle/reactions.h"

#include "common/rules/battle/targeting.h"

static bool is_in_range(const struct ability *ability, struct tile from, struct tile target)
{
    int distance = tile_distance(from, target);
    if (ability->aim == AIM_SELF)
        return distance == 0;
    bool straight = ability->straight || ability->area == AREA_LINE || ability->area == AREA_CONE;
    return distance >= ability->min_range && distance <= ability->max_range &&
           (!straight || from.x == target.x || from.y == target.y);
}

static bool is_in_sight(const struct battle *battle, const struct ability *ability,
                        struct tile from, struct tile target)
{
    return ability->ignores_sight || map_has_sight(&battle->map, from, target);
}

/* Range and sight are the same both ways, so this also finds the targets of a tile. */
struct tile_set battle_vantage(const struct battle *battle, const struct ability *ability,
                               struct tile target, struct tile_set candidates)
{
    if (ability->aim == AIM_SELF)
        return tile_set_and(candidates, tile_set_of(target));
    struct tile_set near =
        tile_set_and(candidates, tile_set_ring(target, ability->min_range, ability->max_range));
    struct tile_set found = near;
    struct tile tile;
    while (tile_set_pop(&near, &tile))
        if (!is_in_range(ability, tile, target) || !is_in_sight(battle, ability, tile, target))
            tile_set_remove(&found, tile);
    return found;
}

struct tile_set battle_range(const struct battle *battle, struct tile from,
                             const struct ability *ability)
{
    return battle_vantage(battle, ability, from, battle->map.floor);
}

static struct tile_set fallen_allies(const struct battle *battle, int side)
{
    struct tile_set tiles = {{0}};
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side == side && battle->units[id].condition == UNIT_FALLEN)
            tile_set_add(&tiles, battle->units[id].at);
    return tile_set_and(tiles, battle->map.floor);
}

/* The tiles, anywhere on the field, that hold what the ability aims at. */
static struct tile_set fitting_tiles(const struct battle *battle, int unit, struct tile from,
                                     const struct ability *ability)
{
    const struct battle_unit *user = &battle->units[unit];
    struct tile_set foes = battle->occupied[1 - user->side];
    if (ability->aim == AIM_FOE) {
        struct tile_set ground = map_reactive_tiles(&battle->map, ability->element);
        tile_set_remove(&ground, from);
        return tile_set_or(foes, tile_set_minus(ground, battle->occupied[user->side]));
    }
    struct tile_set allies = battle->occupied[user->side];
    tile_set_remove(&allies, user->at);
    tile_set_add(&allies, from);
    switch (ability->aim) {
    case AIM_ALLY:
    case AIM_SELF:
        return allies;
    case AIM_UNIT:
        return tile_set_or(allies, foes);
    case AIM_EMPTY:
        return tile_set_minus(battle->map.floor, tile_set_or(allies, foes));
    case AIM_FALLEN:
        return fallen_allies(battle, user->side);
    default:
        return battle->map.floor;
    }
}

static struct tile_set targets_untaunted(const struct battle *battle, int unit, struct tile from,
                                         const struct ability *ability)
{
    return battle_vantage(battle, ability, from, fitting_tiles(battle, unit, from, ability));
}

/* The foe who taunted the unit most lately and still stands, or BATTLE_NO_UNIT. */
static uint8_t taunter_of(const struct battle *battle, int unit)
{
    const struct battle_unit *taunted = &battle->units[unit];
    for (int i = taunted->status_count - 1; i >= 0; i--) {
        uint8_t source = taunted->status_sources[i];
        if (taunted->statuses[i]->taunts && source != BATTLE_NO_UNIT &&
            unit_is_standing(&battle->units[source]) && battle->units[source].side != taunted->side)
            return source;
    }
    return BATTLE_NO_UNIT;
}

/* A taunt forbids catching other foes but not the taunter, as long as this ability could catch
 * the taunter from here, or it is within a walk and a Basic Attack. */
static struct tile_set obey_taunt(const struct battle *battle, int unit, struct tile from,
                                  const struct ability *ability, struct tile_set targets)
{
    uint8_t taunter = taunter_of(battle, unit);
    if (taunter == BATTLE_NO_UNIT)
        return targets;
    const struct battle_unit *user = &battle->units[unit];
    bool can_obey = tile_distance(from, battle->units[taunter].at) <=
                    user->stats.move + user->sheet->attack->max_range;
    struct tile_set obedient = targets;
    struct tile target;
    for (struct tile_set left = targets; tile_set_pop(&left, &target);) {
        uint8_t caught[BATTLE_MAX_UNITS];
        bool catches_foe = false;
        bool catches_taunter = false;
        for (int i = battle_caught(battle, unit, from, ability, target, caught) - 1; i >= 0; i--) {
            catches_foe |= battle->units[caught[i]].side != user->side;
            catches_taunter |= caught[i] == taunter;
        }
        can_obey |= catches_taunter;
        if (catches_foe && !catches_taunter)
            tile_set_remove(&obedient, target);
    }
    return can_obey ? obedient : targets;
}

struct tile_set battle_targets(const struct battle *battle, int unit, struct tile from,
                               const struct ability *ability)
{
    return obey_taunt(battle, unit, from, ability, targets_untaunted(battle, unit, from, ability));
}

enum battle_refusal battle_check_target(const struct battle *battle, int unit, struct tile from,
                                        const struct ability *ability, struct tile target)
{
    if (!map_contains(&battle->map, target))
        return BATTLE_REFUSED_OFF_MAP;
    if (!is_in_range(ability, from, target))
        return BATTLE_REFUSED_OUT_OF_RANGE;
    if (!tile_set_has(fitting_tiles(battle, unit, from, ability), target))
        return BATTLE_REFUSED_INVALID_TARGET;
    if (!is_in_sight(battle, ability, from, target))
        return BATTLE_REFUSED_NO_SIGHT;
    if (taunter_of(battle, unit) != BATTLE_NO_UNIT &&
        !tile_set_has(battle_targets(battle, unit, from, ability), target))
        return BATTLE_REFUSED_TAUNTED;
    return BATTLE_ACCEPTED;
}
