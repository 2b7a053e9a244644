/* Weighs tiles: what could hurt there, how soon it could strike from there, and who is near. */
#include "common/ai/ground.h"

#include <limits.h>

#include "common/ai/policies.h"
#include "common/ai/weights.h"
#include "common/rules/battle/damage.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"

enum {
    ALLY_NEAR_STEPS = 3,
};

struct tile_set tiles_within_steps(struct tile_set tiles, int steps)
{
    for (int step = 0; step < steps; step++)
        tiles = tile_set_grow(tiles);
    return tiles;
}

static uint8_t taunter_of(const struct battle_unit *unit)
{
    for (int index = 0; index < unit->status_count; index++)
        if (unit->statuses[index]->taunts)
            return unit->status_sources[index];
    return BATTLE_NO_UNIT;
}

/* The most points that a foe could win against anyone but the unit. */
static int best_other_blow(const struct ground *ground, int foe, struct tile_set stands)
{
    const struct battle *battle = ground->appraisal->battle;
    int best = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *ally = &battle->units[id];
        if (id == ground->unit || ally->side == battle->units[foe].side || !unit_is_fighter(ally))
            continue;
        const struct menace *menace = &ground->appraisal->menaces[foe][id];
        int steps = steps_between(stands, ally->at);
        int damage = steps <= menace->hardest.range    ? menace->hardest.damage
                     : steps <= menace->farthest.range ? menace->farthest.damage
                                                       : 0;
        best = greater(best, appraise_damage(ground->appraisal, id, damage));
    }
    return best;
}

/* A foe strikes once. If it can already hit an ally, standing in its reach costs only the excess.
 */
static void add_blow(struct ground *ground, struct tile_set tiles, int damage, int other_blow)
{
    int points = appraise_damage(ground->appraisal, ground->unit, damage);
    int shared = lesser(points, other_blow);
    ground->dangers[ground->danger_count++] =
        (struct danger){tiles, damage, points - percent_of(shared, 100 - WEIGHT_SHARED_DANGER)};
}

static void add_blows(struct ground *ground, int id)
{
    const struct battle *battle = ground->appraisal->battle;
    const struct battle_unit *foe = &battle->units[id];
    const struct menace *menace = &ground->appraisal->menaces[id][ground->unit];
    uint8_t taunter = taunter_of(foe);
    if (menace->hardest.damage == 0 || unit_disabled_by(foe) ||
        (taunter != BATTLE_NO_UNIT && taunter != ground->unit))
        return;
    struct tile_set stands = battle_reach_within(battle, id, foe->stats.move);
    tile_set_add(&stands, foe->at);
    int other_blow = best_other_blow(ground, id, stands);
    /* Sight is ignored: a foe that can walk can usually find a line. */
    struct tile_set near = tiles_within_steps(stands, menace->hardest.range);
    add_blow(ground, near, menace->hardest.damage, other_blow);
    if (menace->farthest.range > menace->hardest.range) {
        struct tile_set far =
            tiles_within_steps(near, menace->farthest.range - menace->hardest.range);
        add_blow(ground, tile_set_minus(far, near), menace->farthest.damage, other_blow);
    }
}

static void add_mark(struct ground *ground, int maker)
{
    const struct battle *battle = ground->appraisal->battle;
    const struct battle_unit *self = &battle->units[ground->unit];
    const struct ability *ability = battle->units[maker].mark.ability;
    struct danger danger = {.tiles = omen_area(battle, maker, ground->unit),
                            .damage = greater(expected_damage(battle, maker, ability, ground->unit),
                                              self->stats.hp / 10)};
    for (int id = 0; ability->stops_at_body && id < battle->unit_count; id++) {
        const struct battle_unit *behind = &battle->units[id];
        if (id != ground->unit && unit_is_standing(behind) &&
            tile_set_has(danger.tiles, behind->at)) {
            int spared = appraise_damage(ground->appraisal, id, omen_damage(battle, maker, id));
            danger.points = behind->side == self->side ? spared : -spared;
        }
    }
    ground->dangers[ground->danger_count++] = danger;
}

static void find_dangers(struct ground *ground)
{
    const struct battle *battle = ground->appraisal->battle;
    ground->danger_count = 0;
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side != battle->units[ground->unit].side &&
            unit_is_fighter(&battle->units[id]))
            add_blows(ground, id);
    ground->blow_count = ground->danger_count;
    for (int id = 0; id < battle->unit_count; id++)
        if (mark_threatens(battle, id, ground->unit))
            add_mark(ground, id);
}

static int harm_points(const struct ground *ground, struct tile tile, bool guarded)
{
    const struct battle *battle = ground->appraisal->battle;
    const struct battle_unit *self = &battle->units[ground->unit];
    int guard = guarded ? GUARD_PERCENT : 100;
    int possible = 0;
    int points = 0;
    int certain = 0;
    int spared = 0;
    for (int index = 0; index < ground->danger_count; index++) {
        const struct danger *danger = &ground->dangers[index];
        if (tile_set_has(danger->tiles, tile)) {
            *(index < ground->blow_count ? &possible : &certain) += danger->damage;
            *(index < ground->blow_count ? &points : &spared) += danger->points;
        }
    }
    certain = percent_of(certain, guard);
    if (tile_set_has(battle->map.hazards, tile))
        certain += hazard_damage(map_terrain(&battle->map, tile), self);
    if (tile_set_has(ground->arrivals, tile)) {
        certain += toll_amount((struct toll){.percent = COLLISION_HP_PERCENT}, self);
        spared += self->side == 0 ? WEIGHT_BARRING_POINTS : -WEIGHT_BARRING_POINTS;
    }
    /* Blows that would fell it together are worth their while, whoever else is in reach. */
    int all = appraise_damage(ground->appraisal, ground->unit, self->hp);
    points = percent_of(points, guard);
    if (certain + percent_of(possible, guard) >= self->hp)
        points = (lesser(points, all) + all) / 2;
    return percent_of(points, ground->caution) - spared +
           (certain > 0 ? appraise_damage(ground->appraisal, ground->unit, certain) : 0);
}

/* In percent of a turn. */
static int company_share(const struct ground *ground, struct tile tile)
{
    const struct battle *battle = ground->appraisal->battle;
    const struct battle_unit *self = &battle->units[ground->unit];
    struct tile_set allies = battle->occupied[self->side];
    tile_set_remove(&allies, self->at);
    if (tile_set_is_empty(allies))
        return 0;
    int steps = steps_between(allies, tile);
    return steps == 1 ? -WEIGHT_HUDDLE
                      : -WEIGHT_STRAY * lesser(greater(steps - ALLY_NEAR_STEPS, 0), 4);
}

int ground_rest(const struct ground *ground, struct tile tile, bool guarded)
{
    const struct unit_appraisal *worth = &ground->appraisal->units[ground->unit];
    int move = ground->appraisal->battle->units[ground->unit].stats.move;
    /* Range counts for at most a move, so that a wall in the way cannot halt its approach. */
    int walk = greater(ground->steps_to_foe[tile.y][tile.x] - lesser(worth->range, move), 0);
    int share = (walk <= move ? WEIGHT_READY : 0) - walk * WEIGHT_STEP;
    return percent_of(greater(worth->turn, SIDE_POINTS / 20), share + company_share(ground, tile)) +
           appraise_place(ground->appraisal, ground->unit, tile) -
           harm_points(ground, tile, guarded);
}

static int walk_points(const struct ground *ground, struct tile to)
{
    const struct battle *battle = ground->appraisal->battle;
    struct route route;
    if (!battle_route(battle, ground->unit, to, ground->movement, &route))
        return 0;
    int damage = 0;
    for (int index = 0; index < route.path.length; index++) {
        damage += hazard_damage(map_terrain(&battle->map, route.path.tiles[index]),
                                &battle->units[ground->unit]);
    }
    return appraise_damage(ground->appraisal, ground->unit, damage);
}

/* The tiles within that much movement over plain ground. */
static struct tile_set stroll(const struct ground *ground, struct tile from, int movement)
{
    struct tile_set rough = ground->appraisal->battle->map.rough;
    struct tile_set reached = tile_set_of(from);
    struct tile_set slowed = {0};
    for (int step = 0; step < movement; step++) {
        struct tile_set next = tile_set_and(tile_set_grow(reached), ground->passable);
        reached = tile_set_or(tile_set_or(reached, slowed), tile_set_minus(next, rough));
        slowed = next;
    }
    return reached;
}

static void survey_stands(struct ground *ground, struct tile start)
{
    const struct battle *battle = ground->appraisal->battle;
    struct tile_set unharmed = stroll(ground, start, ground->movement);
    ground->stands = (struct tile_set){0};
    for (int cost = 0; cost <= ground->movement; cost++) {
        struct tile_set ring =
            cost == 0 ? tile_set_of(start) : battle_reach_within(battle, ground->unit, cost);
        ring = tile_set_minus(ring, ground->stands);
        ground->stands = tile_set_or(ground->stands, ring);
        for (struct tile at; tile_set_pop(&ring, &at);) {
            struct ground_tile *tile = &ground->tiles[at.y][at.x];
            tile->cost = (uint8_t)cost;
            /* A point a step makes the shortest of equal walks the best. */
            tile->walk_points = cost + (tile_set_has(unharmed, at) ? 0 : walk_points(ground, at));
            tile->rest_points = ground_rest(ground, at, false);
        }
    }
}

void ground_survey(const struct appraisal *appraisal, int unit, int movement, struct ground *ground)
{
    const struct battle *battle = appraisal->battle;
    const struct battle_unit *self = &battle->units[unit];
    struct tile_set foes = tile_set_or(battle->occupied[1 - self->side], battle->things);
    ground->appraisal = appraisal;
    ground->unit = unit;
    ground->movement = movement;
    ground->passable = tile_set_minus(battle->map.floor, tile_set_or(foes, battle->map.hazards));
    ground->caution = greater(WEIGHT_CAUTION - WEIGHT_CAUTION_FADE * (battle->round - 1), 0);
    ground->arrivals = battle_arrival_tiles(battle);
    find_dangers(ground);
    struct tile_set quarry = quarry_of(battle, self->side);
    measure_steps(&battle->map, tile_set_is_empty(quarry) ? ground->arrivals : quarry,
                  ground->steps_to_foe);
    survey_stands(ground, self->at);
}

struct tile ground_best_rest(const struct ground *ground, bool guarded, int *points)
{
    struct tile best = {0};
    *points = INT_MIN;
    struct tile_set stands = ground->stands;
    for (struct tile at; tile_set_pop(&stands, &at);) {
        const struct ground_tile *tile = &ground->tiles[at.y][at.x];
        int rest = guarded ? ground_rest(ground, at, true) : tile->rest_points;
        if (rest - tile->walk_points > *points) {
            *points = rest - tile->walk_points;
            best = at;
        }
    }
    return best;
}

void ground_look_onward(struct ground *ground)
{
    struct tile_set stands = ground->stands;
    for (struct tile at; tile_set_pop(&stands, &at);) {
        struct ground_tile *tile = &ground->tiles[at.y][at.x];
        struct tile_set onward =
            tile_set_and(stroll(ground, at, ground->movement - tile->cost), ground->stands);
        tile->onward_points = INT_MIN;
        for (struct tile end; tile_set_pop(&onward, &end);) {
            tile->onward_points =
                greater(tile->onward_points, ground->tiles[end.y][end.x].rest_points);
        }
    }
}
