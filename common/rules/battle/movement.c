/* The one path search. With costs of only 1 and 2, Dijkstra's algorithm needs no queue: the tiles
 * within cost c are the neighbours of those within c - 1, and the rough neighbours of those within
 * c - 2, and a bitboard finds them all at once. */
#include "common/rules/battle/movement.h"

#include "common/rules/battle/numbers.h"

struct flood {
    struct tile_set smooth; /* the tiles that may be entered, by cost */
    struct tile_set rough;
    struct tile_set reached;
    struct tile_set rough_pending; /* half paid for */
};

static struct flood flood_begin(struct tile_set passable, struct tile_set rough,
                                struct tile_set origins)
{
    return (struct flood){.smooth = tile_set_minus(passable, rough),
                          .rough = tile_set_and(passable, rough),
                          .reached = origins};
}

static struct flood flood_from_unit(const struct battle *battle, int unit, struct tile_set passable)
{
    const struct battle_unit *walker = &battle->units[unit];
    return flood_begin(
        passable, walker->sheet->traits.sure_footed ? (struct tile_set){{0}} : battle->map.rough,
        tile_set_of(walker->at));
}

/* Spends one more point of movement. False once more would reach nothing new. */
static bool flood_spread(struct flood *flood)
{
    struct tile_set edge = tile_set_minus(tile_set_grow(flood->reached), flood->reached);
    struct tile_set gained = tile_set_or(tile_set_and(edge, flood->smooth), flood->rough_pending);
    flood->reached = tile_set_or(flood->reached, gained);
    flood->rough_pending = tile_set_minus(tile_set_and(edge, flood->rough), gained);
    return !tile_set_is_empty(tile_set_or(gained, flood->rough_pending));
}

static struct tile_set passable_for(const struct battle *battle, int unit)
{
    const struct battle_unit *walker = &battle->units[unit];
    struct tile_set clear = tile_set_minus(battle->map.floor, battle->things);
    return walker->sheet->traits.slips_past
               ? clear
               : tile_set_minus(clear, battle->occupied[1 - walker->side]);
}

struct tile_set battle_reach_within(const struct battle *battle, int unit, int movement)
{
    struct flood flood = flood_from_unit(battle, unit, passable_for(battle, unit));
    while (movement > 0 && flood_spread(&flood))
        movement--;
    return tile_set_and(flood.reached, battle_free_tiles(battle));
}

struct tile_set battle_reach(const struct battle *battle, int unit)
{
    const struct battle_unit *walker = &battle->units[unit];
    if (walker->turn.open && battle_is_placing(battle))
        return tile_set_and(battle->setup->starts[walker->side], battle_free_tiles(battle));
    return battle_reach_within(battle, unit, walker->turn.move_left);
}

/* Walks back from the goal through `within`, the tiles reached at each cost. */
static void trace_back(const struct battle *battle, int unit, const struct tile_set *within,
                       struct tile to, struct route *route)
{
    struct tile backwards[UNIT_MAX_MOVE];
    const struct traits *traits = &battle->units[unit].sheet->traits;
    int length = 0;
    struct tile tile = to;
    for (int cost = route->cost; cost > 0;) {
        const struct terrain *terrain = map_terrain(&battle->map, tile);
        backwards[length++] = tile;
        if (!traits->hazard_proof)
            route->hazard_damage += toll_amount(terrain->damage, &battle->units[unit]);
        cost -= terrain->rough && !traits->sure_footed && cost > 1 ? 2 : 1;
        struct tile_set before = tile_set_and(tile_set_grow(tile_set_of(tile)), within[cost]);
        tile_set_pop(&before, &tile);
    }
    while (length > 0)
        route->path.tiles[route->path.length++] = backwards[--length];
}

static bool route_through(const struct battle *battle, int unit, struct tile_set passable,
                          struct tile to, int movement, struct route *route)
{
    struct flood flood = flood_from_unit(battle, unit, passable);
    struct tile_set within[UNIT_MAX_MOVE + 1];
    within[0] = flood.reached;
    for (int cost = 1; cost <= lesser(movement, UNIT_MAX_MOVE) && flood_spread(&flood); cost++) {
        within[cost] = flood.reached;
        if (tile_set_has(flood.reached, to)) {
            *route = (struct route){.cost = cost};
            trace_back(battle, unit, within, to, route);
            return true;
        }
    }
    return false;
}

bool battle_route(const struct battle *battle, int unit, struct tile to, int movement,
                  struct route *route)
{
    if (!tile_set_has(battle_free_tiles(battle), to))
        return false;
    struct tile_set passable = passable_for(battle, unit);
    struct tile_set safe = tile_set_minus(passable, battle->map.hazards);
    tile_set_add(&safe, to);
    return (!battle->units[unit].sheet->traits.hazard_proof &&
            route_through(battle, unit, safe, to, movement, route)) ||
           route_through(battle, unit, passable, to, movement, route);
}

struct tile_set battle_nearest_to(const struct battle *battle, struct tile_set candidates,
                                  struct tile_set goals)
{
    struct flood flood = flood_begin(battle->map.floor, battle->map.rough, goals);
    struct tile_set found = tile_set_and(goals, candidates);
    while (tile_set_is_empty(found) && flood_spread(&flood))
        found = tile_set_and(flood.reached, candidates);
    return found;
}
