/* Ranking the tiles that a unit can walk to. */
#include "client/screens/battle/walks.h"

#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"

/* What a walk is held against, beside a point for each step. */
enum {
    PENALTY_OF_HAZARD = 1000,
    PENALTY_OF_MARK = 500,
    PENALTY_OF_THREAT = 50, /* for each foe that could strike there */
};

struct ranked_tile {
    struct tile tile;
    int penalty;
};

int distance_to_foe(const struct battle *battle, int side, struct tile tile)
{
    int nearest = ABILITY_MAX_RANGE;
    struct tile_set foes = tile_set_minus(battle->occupied[1 - side], battle->things);
    for (struct tile foe; tile_set_pop(&foes, &foe);)
        nearest = tile_distance(tile, foe) < nearest ? tile_distance(tile, foe) : nearest;
    return nearest;
}

bool stands_in_danger(const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    return tile_set_has(
        tile_set_or(battle->map.hazards, battle_marked_tiles(battle, 1 - self->side)), self->at);
}

static int walk_penalty(const struct battle *battle, int unit, struct tile tile)
{
    const struct battle_unit *self = &battle->units[unit];
    struct route route;
    if (!battle_route(battle, unit, tile, self->turn.move_left, &route))
        route = (struct route){.cost = tile_distance(self->at, tile)};
    bool hazardous = route.hazard_damage > 0 || tile_set_has(battle->map.hazards, tile);
    bool marked = tile_set_has(battle_marked_tiles(battle, 1 - self->side), tile);
    return route.cost + (hazardous ? PENALTY_OF_HAZARD : 0) + (marked ? PENALTY_OF_MARK : 0);
}

bool walk_is_risky(const struct battle *battle, int unit, struct tile tile)
{
    return walk_penalty(battle, unit, tile) >= PENALTY_OF_MARK;
}

int walks_by_ease(const struct battle *battle, int unit, struct tile tiles[WALKS_MAX])
{
    struct ranked_tile ranked[WALKS_MAX];
    int count = 0;
    struct tile_set reach = battle_reach(battle, unit);
    for (struct tile tile; tile_set_pop(&reach, &tile); count++) {
        struct ranked_tile next = {tile, walk_penalty(battle, unit, tile)};
        int place = count;
        for (; place > 0 && ranked[place - 1].penalty > next.penalty; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = next;
    }
    for (int index = 0; index < count; index++)
        tiles[index] = ranked[index].tile;
    return count;
}

/* The tiles that can be reached unharmed, or else all that can be reached. */
static struct tile_set sensible_tiles(const struct battle *battle, int unit, struct tile_set reach)
{
    struct tile_set safe = {{0}};
    struct tile_set left = reach;
    for (struct tile tile; tile_set_pop(&left, &tile);)
        if (!walk_is_risky(battle, unit, tile))
            tile_set_add(&safe, tile);
    return tile_set_is_empty(safe) ? reach : safe;
}

static struct tile safest_tile(const struct battle *battle, int unit, struct tile_set tiles)
{
    int side = battle->units[unit].side;
    int threats[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {{0}};
    for (int foe = 0; foe < battle->unit_count; foe++) {
        if (battle->units[foe].side != side && unit_is_standing(&battle->units[foe])) {
            struct tile_set threat = battle_threat(battle, foe);
            for (struct tile tile; tile_set_pop(&threat, &tile);)
                threats[tile.y][tile.x]++;
        }
    }
    struct ranked_tile best = {.penalty = INT32_MAX};
    for (struct tile tile; tile_set_pop(&tiles, &tile);) {
        int penalty =
            threats[tile.y][tile.x] * PENALTY_OF_THREAT - distance_to_foe(battle, side, tile);
        best = penalty < best.penalty ? (struct ranked_tile){tile, penalty} : best;
    }
    return best.tile;
}

static struct tile easiest_tile(const struct battle *battle, int unit, struct tile_set tiles)
{
    struct ranked_tile best = {.penalty = INT32_MAX};
    for (struct tile tile; tile_set_pop(&tiles, &tile);) {
        int penalty = walk_penalty(battle, unit, tile);
        best = penalty < best.penalty ? (struct ranked_tile){tile, penalty} : best;
    }
    return best.tile;
}

static int add_walk(struct walk *walks, int count, struct walk walk)
{
    for (int index = 0; index < count; index++)
        if (tile_equal(walks[index].tile, walk.tile))
            return count;
    walks[count] = walk;
    return count + 1;
}

/* Adds a walk towards each standing unit of a side, the nearest first. */
static int add_approaches(const struct battle *battle, int unit, int side, struct tile_set tiles,
                          struct walk *walks, int count)
{
    for (int distance = 1; distance <= ABILITY_MAX_RANGE; distance++) {
        for (uint8_t other = 0; other < battle->unit_count; other++) {
            const struct battle_unit *goal = &battle->units[other];
            if (goal->side != side || !unit_takes_turns(goal) ||
                tile_distance(goal->at, battle->units[unit].at) != distance)
                continue;
            struct tile_set nearest = battle_nearest_to(battle, tiles, tile_set_of(goal->at));
            if (!tile_set_is_empty(nearest)) {
                count = add_walk(walks, count,
                                 (struct walk){easiest_tile(battle, unit, nearest), other, false});
            }
        }
    }
    return count;
}

/* Writes the first walk, if the objective has tiles, and returns how many there then are. */
static int add_way_to_goal(const struct battle *battle, int unit, struct tile_set tiles,
                           struct walk *walks)
{
    struct tile_set goal = battle->setup->objective.tiles;
    if (tile_set_is_empty(goal) || battle->setup->objective.kind == OBJECTIVE_ESCORT)
        return 0;
    struct tile_set nearest = battle_nearest_to(battle, tiles, goal);
    if (tile_set_is_empty(nearest))
        return 0;
    return add_walk(walks, 0,
                    (struct walk){easiest_tile(battle, unit, nearest), BATTLE_NO_UNIT, true});
}

int walks_suggest(const struct advice *advice, int unit, struct walk walks[WALKS_SUGGESTED_MAX])
{
    const struct battle *battle = advice->battle;
    const struct battle_unit *self = &battle->units[unit];
    struct tile_set tiles = sensible_tiles(battle, unit, battle_reach(advice->battle, unit));
    if (tile_set_is_empty(tiles))
        return 0;
    struct walk away = {safest_tile(battle, unit, tiles), BATTLE_NO_UNIT, false};
    bool has_struck = self->turn.actions_left == 0 && !battle_is_placing(battle);
    int count = add_way_to_goal(battle, unit, tiles, walks);
    count = has_struck ? add_walk(walks, count, away) : count;
    count = add_approaches(battle, unit, 1 - self->side, tiles, walks, count);
    count = add_walk(walks, count, away);
    return add_approaches(battle, unit, self->side, tiles, walks, count);
}
