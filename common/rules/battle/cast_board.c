/* The effects that change where things are: shoves and their collisions, the user's own movement,
 * and units that arrive. */
#include <string.h>

#include "common/rules/battle/apply.h"
#include "common/rules/battle/cast.h"
#include "common/rules/battle/direction.h"
#include "common/rules/battle/invariants.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/shoves.h"
#include "common/rules/battle/targeting.h"

struct slide {
    struct path path;
    bool blocked;
    struct tile obstacle;
};

/* Goes straight on in one direction. */
static struct slide slide_away(const struct battle *battle, struct tile start,
                               struct direction direction, int tiles)
{
    struct tile_set free = battle_free_tiles(battle);
    struct slide slide = {0};
    bool has_direction = direction.x != 0 || direction.y != 0;
    for (int step = 1; has_direction && step <= lesser(tiles, EFFECT_MAX_TILES); step++) {
        struct tile next = direction_offset(start, direction, step, 0);
        if (!tile_set_has(free, next)) {
            slide.blocked = true;
            slide.obstacle = next;
            break;
        }
        slide.path.tiles[slide.path.length++] = next;
    }
    return slide;
}

/* Homes in on a goal. To come up against the goal itself is to arrive, not to collide. */
static struct slide slide_towards(const struct battle *battle, struct tile start, struct tile goal,
                                  int tiles)
{
    struct tile_set free = battle_free_tiles(battle);
    struct slide slide = {0};
    struct tile at = start;
    while (slide.path.length < lesser(tiles, EFFECT_MAX_TILES) && !tile_equal(at, goal)) {
        at = direction_offset(at, direction_between(at, goal), 1, 0);
        if (!tile_set_has(free, at)) {
            slide.blocked = !tile_equal(at, goal);
            slide.obstacle = at;
            break;
        }
        slide.path.tiles[slide.path.length++] = at;
    }
    return slide;
}

static void run_slide(struct resolver *resolver, const struct cast *cast, uint8_t unit,
                      enum motion_kind motion, const struct slide *slide)
{
    const struct battle *battle = resolver->battle;
    struct tile origin = battle->units[unit].at;
    bool is_shoved = motion != MOTION_DASH;
    if (slide->path.length > 0)
        resolver_travel(resolver, unit, cast->user, motion, &slide->path, 0);
    if (is_shoved)
        shove_carry_mark(resolver, unit, origin);
    if (!slide->blocked)
        return;
    if (is_shoved && map_swallows(&battle->map, slide->obstacle)) {
        shove_plunge(resolver, unit, cast->user, slide->obstacle);
    } else {
        shove_bruise(resolver, unit, cast->user);
        shove_bruise(resolver, battle_unit_at(battle, slide->obstacle), cast->user);
    }
}

/* A thing that is broken still slides, so that a barrel goes off where it ends up. */
static bool can_be_moved(const struct battle_unit *unit)
{
    const struct traits *traits = &unit->sheet->traits;
    return unit_is_standing(unit) && (unit->hp > 0 || traits->thing) && !traits->immovable;
}

static void shove(struct resolver *resolver, const struct cast *cast, const struct effect *effect,
                  struct tile anchor, uint8_t target)
{
    const struct battle *battle = resolver->battle;
    struct tile at = battle->units[target].at;
    int tiles = effect->amount + battle->units[cast->user].sheet->traits.shove_tiles;
    if (effect->kind == EFFECT_PULL) {
        struct slide slide = slide_towards(battle, at, anchor, tiles);
        run_slide(resolver, cast, target, MOTION_PULL, &slide);
        return;
    }
    struct tile origin = tile_equal(at, anchor) ? battle->units[cast->user].at : anchor;
    struct slide slide = slide_away(battle, at, direction_between(origin, at), tiles);
    run_slide(resolver, cast, target, MOTION_PUSH, &slide);
}

void cast_shove_targets(struct resolver *resolver, const struct cast *cast,
                        const struct effect *effect)
{
    const struct battle_unit *units = resolver->battle->units;
    enum area_shape area = cast->ability->area;
    bool has_centre = area == AREA_BURST || area == AREA_SQUARE || area == AREA_CROSS;
    struct tile anchor = has_centre ? cast->target : units[cast->user].at;
    /* Whoever is in front goes first, and so makes room for those behind. */
    int lead[BATTLE_MAX_UNITS];
    uint8_t order[BATTLE_MAX_UNITS];
    for (int i = 0; i < cast->target_count; i++) {
        int distance = tile_distance(anchor, units[cast->targets[i]].at);
        int own_lead = effect->kind == EFFECT_PUSH ? distance : -distance;
        int place = i;
        for (; place > 0 && lead[place - 1] < own_lead; place--) {
            lead[place] = lead[place - 1];
            order[place] = order[place - 1];
        }
        lead[place] = own_lead;
        order[place] = cast->targets[i];
    }
    for (int i = 0; i < cast->target_count; i++) {
        if (order[i] == cast->user || !unit_is_standing(&units[order[i]]))
            continue;
        shove_jolt(resolver, order[i], cast->user);
        if (can_be_moved(&units[order[i]]))
            shove(resolver, cast, effect, anchor, order[i]);
        if (units[order[i]].side != units[cast->user].side)
            moment_note(resolver, MOMENT_SHOVE,
                        (struct occasion){cast->user, order[i], cast->ability});
    }
}

void cast_dash(struct resolver *resolver, struct cast *cast, const struct effect *effect)
{
    const struct battle_unit *units = resolver->battle->units;
    struct slide slide =
        slide_towards(resolver->battle, units[cast->user].at, cast->target, effect->amount);
    run_slide(resolver, cast, cast->user, MOTION_DASH, &slide);
    /* A charge that is stopped short reaches only those beside it. */
    int kept = 0;
    for (int i = 0; i < cast->target_count; i++)
        if (!slide.blocked || tile_distance(units[cast->user].at, units[cast->targets[i]].at) <= 1)
            cast->targets[kept++] = cast->targets[i];
    cast->target_count = kept;
}

void cast_retreat(struct resolver *resolver, const struct cast *cast, const struct effect *effect)
{
    struct tile at = resolver->battle->units[cast->user].at;
    struct slide slide =
        slide_away(resolver->battle, at, direction_between(cast->target, at), effect->amount);
    slide.blocked = false; /* it watches its step */
    run_slide(resolver, cast, cast->user, MOTION_DASH, &slide);
}

/* The candidate that is nearest to `goal`, and among those to `near`. False if there is none. */
static bool find_nearest(struct tile_set candidates, struct tile goal, struct tile near,
                         struct tile *found)
{
    int best = INT16_MAX;
    struct tile tile;
    while (tile_set_pop(&candidates, &tile)) {
        int score = tile_distance(tile, goal) * ABILITY_MAX_RANGE + tile_distance(tile, near);
        if (score < best) {
            best = score;
            *found = tile;
        }
    }
    return best != INT16_MAX;
}

void cast_leap(struct resolver *resolver, const struct cast *cast)
{
    struct tile at = resolver->battle->units[cast->user].at;
    struct tile_set landings = tile_set_or(battle_free_tiles(resolver->battle), tile_set_of(at));
    struct tile to = at;
    if (find_nearest(landings, cast->target, at, &to) && !tile_equal(to, at)) {
        resolver_jump(resolver, cast->user, MOTION_LEAP, to);
        resolver_suffer_terrain(resolver, cast->user, BATTLE_NO_UNIT, to);
    }
}

void cast_swap(struct resolver *resolver, const struct cast *cast)
{
    const struct battle_unit *units = resolver->battle->units;
    uint8_t other = battle_unit_at(resolver->battle, cast->target);
    if (other == cast->user || !memchr(cast->targets, other, (size_t)cast->target_count) ||
        !can_be_moved(&units[other]))
        return;
    resolver_emit(resolver, &(struct battle_event){
                                .type = EVENT_SWAPPED, .unit = other, .source = cast->user});
    shove_carry_mark(resolver, other, units[cast->user].at);
    resolver_suffer_terrain(resolver, other, cast->user, units[other].at);
    resolver_suffer_terrain(resolver, cast->user, BATTLE_NO_UNIT, units[cast->user].at);
}

void cast_revive(struct resolver *resolver, struct cast *cast, const struct effect *effect)
{
    const struct battle *battle = resolver->battle;
    const struct battle_unit *user = &battle->units[cast->user];
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        struct tile to = unit->at;
        if (unit->condition != UNIT_FALLEN || unit->side != user->side ||
            !tile_set_has(cast->area, unit->at) ||
            !find_nearest(battle_free_tiles(battle), unit->at, user->at, &to))
            continue;
        int hp = clamp(unit->stats.hp * effect->percent / 100, 1, unit->stats.hp);
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_REVIVED,
                                                       .unit = id,
                                                       .source = cast->user,
                                                       .cause = CAUSE_EFFECT,
                                                       .to = to,
                                                       .left = hp});
        cast->targets[cast->target_count++] = id;
        if (cast->ability->area == AREA_SINGLE)
            return;
    }
}

void cast_summon(struct resolver *resolver, const struct cast *cast, const struct effect *effect)
{
    const struct battle *battle = resolver->battle;
    const struct battle_unit *user = &battle->units[cast->user];
    for (int i = 0; i < greater(effect->amount, 1); i++) {
        struct tile_set safe = tile_set_minus(battle_free_tiles(battle), battle->map.hazards);
        struct tile to = cast->target;
        if (!sheet_is_sound(effect->sheet) || !battle_can_summon(battle, user->side) ||
            !find_nearest(safe, cast->target, user->at, &to))
            return;
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_SUMMONED,
                                                       .unit = battle_summon_id(battle),
                                                       .source = cast->user,
                                                       .sheet = effect->sheet,
                                                       .to = to});
    }
}
