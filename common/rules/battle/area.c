/* The tiles that abilities cover, and the units that they catch there. */
#include "common/rules/battle/direction.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"

static struct tile_set rectangle(struct tile centre, int half_width, int half_height)
{
    struct tile_set set = {{0}};
    for (int y = centre.y - half_height; y <= centre.y + half_height; y++)
        for (int x = centre.x - half_width; x <= centre.x + half_width; x++)
            tile_set_add(&set, tile_at(x, y));
    return set;
}

/* A line, or a cone: what the user can see of a wedge that spreads by `spread` with each step. */
static struct tile_set wedge(const struct battle_map *map, struct tile from,
                             struct direction direction, int length, int spread)
{
    struct tile_set set = {{0}};
    for (int ahead = 1; ahead <= length; ahead++) {
        int half_width = (ahead - 1) * spread;
        for (int aside = -half_width; aside <= half_width; aside++) {
            struct tile tile = direction_offset(from, direction, ahead, aside);
            if (map_contains(map, tile) && map_has_sight(map, from, tile))
                tile_set_add(&set, tile);
        }
    }
    return set;
}

/* How many tiles a line covers, up to and with the first unit on it. */
static int length_to_body(const struct battle *battle, struct tile from, struct direction direction,
                          int length)
{
    struct tile_set bodies = tile_set_or(battle->occupied[0], battle->occupied[1]);
    for (int ahead = 1; ahead < length; ahead++)
        if (tile_set_has(bodies, direction_offset(from, direction, ahead, 0)))
            return ahead;
    return length;
}

static struct tile_set view(const struct battle_map *map, struct tile from, int steps)
{
    struct tile_set seen = tile_set_and(tile_set_ring(from, 1, steps), map->floor);
    struct tile_set unchecked = seen;
    for (struct tile tile; tile_set_pop(&unchecked, &tile);)
        if (!map_has_sight(map, from, tile))
            tile_set_remove(&seen, tile);
    return seen;
}

static struct tile_set shape(const struct battle *battle, struct tile from,
                             const struct ability *ability, struct tile target)
{
    const struct battle_map *map = &battle->map;
    int size = lesser(ability->area_size, ABILITY_MAX_RANGE);
    struct direction direction = direction_between(from, target);
    switch (ability->area) {
    case AREA_BURST:
        return tile_set_ring(target, 0, size);
    case AREA_SQUARE:
        return rectangle(target, size, size);
    case AREA_CROSS:
        return tile_set_or(rectangle(target, size, 0), rectangle(target, 0, size));
    case AREA_LINE:
        size = ability->stops_at_body ? length_to_body(battle, from, direction, size) : size;
        return wedge(map, from, direction, size, 0);
    case AREA_CONE:
        return wedge(map, from, direction, size, 1);
    case AREA_ROW:
        return direction.x != 0 ? rectangle(target, 0, size) : rectangle(target, size, 0);
    case AREA_FIELD:
        return map->floor;
    case AREA_VIEW:
        return view(map, from, size);
    default:
        return tile_set_of(target);
    }
}

struct tile_set battle_area(const struct battle *battle, struct tile from,
                            const struct ability *ability, struct tile target)
{
    struct tile aimed = ability->aim == AIM_SELF ? from : target;
    return tile_set_and(shape(battle, from, ability, aimed), battle->map.floor);
}

static bool affects(const struct ability *ability, bool is_user, bool is_ally)
{
    bool aims_at_a_unit = ability->aim != AIM_TILE && ability->aim != AIM_EMPTY;
    if (ability->area == AREA_SINGLE && aims_at_a_unit && !ability->delayed) {
        /* The aim has already said whom it is for. The fallen are not caught but raised. */
        return ability->aim != AIM_FALLEN;
    }
    if (ability->affects == AFFECTS_ALL)
        return !is_user;
    return is_ally == (ability->affects == AFFECTS_ALLIES);
}

int battle_caught(const struct battle *battle, int unit, struct tile from,
                  const struct ability *ability, struct tile target,
                  uint8_t caught[BATTLE_MAX_UNITS])
{
    struct tile_set area = battle_area(battle, from, ability, target);
    return battle_caught_in(battle, unit, from, ability, area, caught);
}

int battle_caught_in(const struct battle *battle, int unit, struct tile from,
                     const struct ability *ability, struct tile_set area,
                     uint8_t caught[BATTLE_MAX_UNITS])
{
    int count = 0;
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *other = &battle->units[id];
        if (unit_is_standing(other) && tile_set_has(area, id == unit ? from : other->at) &&
            affects(ability, id == unit, other->side == battle->units[unit].side))
            caught[count++] = id;
    }
    return count;
}

static bool deals_damage(const struct ability *ability)
{
    for (int i = 0; i < ability->effect_count; i++) {
        const struct effect *effect = &ability->effects[i];
        if (effect->kind == EFFECT_DAMAGE && !effect->on_user && effect_power(ability, effect) >= 0)
            return true;
    }
    return false;
}

static struct tile_set threat_of(const struct battle *battle, const struct ability *ability,
                                 struct tile_set stands)
{
    bool turns_with_user = ability->area == AREA_LINE || ability->area == AREA_CONE ||
                           ability->area == AREA_ROW || ability->area == AREA_VIEW;
    struct tile_set threat = {{0}};
    struct tile_set tried = {{0}};
    struct tile from;
    struct tile target;
    while (tile_set_pop(&stands, &from)) {
        struct tile_set targets = tile_set_minus(battle_range(battle, from, ability), tried);
        if (!turns_with_user)
            tried = tile_set_or(tried, targets);
        while (tile_set_pop(&targets, &target))
            threat = tile_set_or(threat, battle_area(battle, from, ability, target));
    }
    return threat;
}

struct tile_set battle_threat(const struct battle *battle, int unit)
{
    const struct battle_unit *attacker = &battle->units[unit];
    if (!unit_is_fighter(attacker) || unit_only_marks(attacker))
        return (struct tile_set){{0}};
    struct tile_set stands = battle_reach_within(battle, unit, attacker->stats.move);
    tile_set_add(&stands, attacker->at);
    struct tile_set threat = threat_of(battle, attacker->sheet->attack, stands);
    int count = 0;
    const struct ability *const *abilities = unit_abilities(attacker, &count);
    for (int i = 0; i < count; i++) {
        const struct ability *ability = abilities[i];
        if (ability->mp_cost <= attacker->mp && !ability->delayed && deals_damage(ability))
            threat = tile_set_or(threat, threat_of(battle, ability, stands));
    }
    return threat;
}

struct tile_set battle_mark_area(const struct battle *battle, int unit)
{
    const struct unit_mark *mark = &battle->units[unit].mark;
    return mark->ability ? battle_area(battle, mark->from, mark->ability, mark->target)
                         : (struct tile_set){{0}};
}

uint32_t battle_mark_victims(const struct battle *battle, int unit)
{
    const struct battle_unit *maker = &battle->units[unit];
    uint8_t caught[BATTLE_MAX_UNITS];
    int count = maker->mark.ability ? battle_caught_in(battle, unit, maker->at, maker->mark.ability,
                                                       battle_mark_area(battle, unit), caught)
                                    : 0;
    uint32_t victims = 0;
    while (count > 0)
        victims |= unit_bit(caught[--count]);
    return victims;
}

struct tile_set battle_marked_tiles(const struct battle *battle, int side)
{
    struct tile_set marked = {{0}};
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side == side && battle->units[id].mark.ability)
            marked = tile_set_or(marked, battle_mark_area(battle, id));
    return marked;
}
