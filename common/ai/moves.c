/* Small steps that several policies take. */
#include "common/ai/policies.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"

/* Every blow lands and every status takes hold; what comes of it is then weighed by its chance. */
static int roll_hopefully(void *context, enum roll_kind kind, int sides)
{
    (void)context;
    return kind == ROLL_VARIANCE ? sides / 2 : kind == ROLL_CRITICAL ? sides - 1 : 0;
}

void suppose_standing(struct battle *copy, int id, struct tile at)
{
    struct battle_unit *unit = &copy->units[id];
    tile_set_remove(&copy->occupied[unit->side], unit->at);
    tile_set_add(&copy->occupied[unit->side], at);
    unit->at = at;
}

bool suppose_action(struct battle *copy, const struct battle_command *action, struct tile from)
{
    suppose_standing(copy, action->unit, from);
    /* Or the turn might close, and the next one muddy the outcome. */
    copy->units[action->unit].turn.actions_left++;
    return battle_play(copy, action, (struct dice){roll_hopefully, NULL}, NULL) == BATTLE_ACCEPTED;
}

struct tile_set quarry_of(const struct battle *battle, int side)
{
    /* Side 0's things are wards, and side 1's only lie about. */
    return side == 0 ? tile_set_minus(battle->occupied[1], battle->things) : battle->occupied[0];
}

struct tile_set goal_of(const struct battle *battle, int unit)
{
    const struct objective *objective = &battle->setup->objective;
    const struct battle_unit *self = &battle->units[unit];
    bool is_wanted = objective->kind == OBJECTIVE_HOLD ||
                     (objective->kind == OBJECTIVE_REACH && self->side == 0) ||
                     (objective->kind == OBJECTIVE_ESCORT && self->part == PART_WARD);
    return is_wanted ? objective->tiles : (struct tile_set){{0}};
}

struct tile closest_tile(const struct battle *battle, struct tile_set tiles, struct tile from)
{
    struct tile_set safe = tile_set_minus(tiles, battle->map.hazards);
    tiles = tile_set_is_empty(safe) ? tiles : safe;
    struct tile closest = from;
    int least = ABILITY_MAX_RANGE;
    for (struct tile tile; tile_set_pop(&tiles, &tile);) {
        if (tile_distance(from, tile) < least) {
            least = tile_distance(from, tile);
            closest = tile;
        }
    }
    return closest;
}

struct battle_command order_approach(const struct battle *battle, int unit, struct tile_set goals,
                                     struct tile_set shunned)
{
    struct tile at = battle->units[unit].at;
    struct tile_set stands = tile_set_or(battle_reach(battle, unit), tile_set_of(at));
    struct tile_set safe = tile_set_minus(stands, shunned);
    stands = tile_set_is_empty(safe) ? stands : safe;
    struct tile to = closest_tile(battle, battle_nearest_to(battle, stands, goals), at);
    return tile_equal(to, at) ? battle_order(battle, unit, COMMAND_END_TURN)
                              : order_move(battle, unit, to);
}
