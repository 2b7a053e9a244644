/* The `marking` policy: it walks to where a marked attack would catch the most, marks it, and
 * stands still. It never dodges, so that a player can plan around it. */
#include "common/ai/appraisal.h"
#include "common/ai/policies.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

enum {
    POINTS_OF_FOE = 100,
    POINTS_OF_WARD = 170,
    POINTS_OF_ALLY = -130,
    POINTS_OF_GOAL = 90,   /* for standing on a tile that is fought over */
    POINTS_OF_HARM = -120, /* for standing on a hazard, in an ally's mark or in a newcomer's way */
    POINTS_IN_TURN = 200,  /* for the ability whose turn it is, so that one with several varies */
    MARKED_BEFORE_PERCENT = 55, /* of a foe that an ally has marked already */
};

struct aiming {
    struct battle battle; /* a copy, in which the unit is moved about */
    int unit;
    struct tile_set marked; /* by its allies */
    struct tile_set shunned;
    struct turn_plan best;
};

static int weigh_catch(const struct aiming *aiming, const struct ability *ability,
                       struct tile target)
{
    const struct battle *battle = &aiming->battle;
    const struct battle_unit *self = &battle->units[aiming->unit];
    uint8_t caught[BATTLE_MAX_UNITS];
    int points = 0;
    for (int i = battle_caught(battle, aiming->unit, self->at, ability, target, caught); i > 0;) {
        const struct battle_unit *other = &battle->units[caught[--i]];
        int worth = other->part == PART_WARD ? POINTS_OF_WARD : POINTS_OF_FOE;
        if (other->side == self->side)
            points += POINTS_OF_ALLY;
        else
            points += percent_of(
                worth, tile_set_has(aiming->marked, other->at) ? MARKED_BEFORE_PERCENT : 100);
    }
    return points;
}

static void try_targets(struct aiming *aiming, struct battle_command action, int bonus)
{
    const struct battle *battle = &aiming->battle;
    const struct ability *ability = action.ability;
    const struct battle_unit *self = &battle->units[aiming->unit];
    struct tile_set quarry = quarry_of(battle, self->side);
    if (tile_set_is_empty(tile_set_and(quarry, tile_set_ring(self->at, 0, ability_reach(ability)))))
        return;
    /* A line or a cone is aimed by the next tile, and anything else at or beside a foe. */
    struct tile_set targets = ability->aim == AIM_SELF ? tile_set_of(self->at)
                              : ability->area == AREA_LINE || ability->area == AREA_CONE
                                  ? tile_set_ring(self->at, 1, greater(ability->min_range, 1))
                              : ability->area == AREA_SINGLE ? quarry
                                                             : tile_set_grow(quarry);
    targets = battle_vantage(battle, ability, self->at, tile_set_and(targets, battle->map.floor));
    while (tile_set_pop(&targets, &action.target)) {
        int caught = weigh_catch(aiming, ability, action.target);
        int points = caught + bonus + tile_set_has(quarry, action.target);
        if (caught > 0 && points > aiming->best.points &&
            battle_check_target(battle, aiming->unit, self->at, ability, action.target) ==
                BATTLE_ACCEPTED)
            aiming->best = (struct turn_plan){action, self->at, points};
    }
}

static void try_ability(struct aiming *aiming, const struct battle *battle,
                        const struct ability *ability, int bonus)
{
    struct battle_command action = order_act(battle, aiming->unit, ACTION_ABILITY);
    action.ability = ability;
    if (!ability->delayed || battle_check_action(battle, &action) != BATTLE_ACCEPTED)
        return;
    struct tile home = battle->units[aiming->unit].at;
    struct tile_set goal = goal_of(battle, aiming->unit);
    struct tile_set stands = tile_set_or(battle_reach(battle, aiming->unit), tile_set_of(home));
    for (struct tile stand; tile_set_pop(&stands, &stand);) {
        suppose_standing(&aiming->battle, aiming->unit, stand);
        try_targets(aiming, action,
                    bonus - 2 * tile_distance(home, stand) +
                        (tile_set_has(goal, stand) ? POINTS_OF_GOAL : 0) +
                        (tile_set_has(aiming->shunned, stand) ? POINTS_OF_HARM : 0));
    }
}

struct battle_command marking_choose(const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    if (self->mark.ability || self->turn.actions_left == 0)
        return battle_order(battle, unit, COMMAND_END_TURN);
    struct aiming aiming = {*battle, unit, battle_marked_tiles(battle, self->side),
                            .best = {.points = INT16_MIN}};
    aiming.shunned =
        tile_set_or(tile_set_or(aiming.marked, battle->map.hazards), battle_arrival_tiles(battle));
    int count = 0;
    const struct ability *const *abilities = unit_abilities(self, &count);
    for (int i = 0; i < count; i++)
        try_ability(&aiming, battle, abilities[i], i == battle->round % count ? POINTS_IN_TURN : 0);
    if (aiming.best.points > INT16_MIN)
        return turn_plan_order(battle, &aiming.best);
    struct tile_set goal = goal_of(battle, unit);
    return order_approach(battle, unit,
                          tile_set_is_empty(goal) ? quarry_of(battle, self->side) : goal,
                          aiming.shunned);
}
