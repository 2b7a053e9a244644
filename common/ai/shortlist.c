/* Guesses what an action would win against each unit, and from that where to stand and aim. */
#include "common/ai/shortlist.h"

#include <limits.h>

#include "common/ai/tricks.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

enum {
    FORBIDDEN = -1000 * SIDE_POINTS, /* outweighs all else in an area */
    MAX_TRIES = 160,                 /* pairs of a stand and a target, for one action */
};

struct search {
    const struct ground *ground;
    const struct battle *battle;
    const struct ability *ability;
    struct shortlist *shortlist;
    struct tile_set stands;
    struct tile_set wanted;      /* the units that it would be good to catch */
    int gains[BATTLE_MAX_UNITS]; /* for catching each */
    const struct effect *shove;  /* its push or pull, or NULL */
    int patch_count;
    struct patch patches[PATCHES_MAX];
    int best_stand_points;
    int tries;
};

/* The points that one effect takes from a unit; negative if it helps. */
static int guess_effect(const struct appraisal *appraisal, const struct effect *effect, int id)
{
    const struct battle_unit *unit = &appraisal->battle->units[id];
    const struct unit_appraisal *worth = &appraisal->units[id];
    switch (effect->kind) {
    case EFFECT_HP:
        return appraise_damage(appraisal, id,
                               -effect->amount - percent_of(unit->stats.hp, effect->percent));
    case EFFECT_MP:
        return effect->amount + effect->percent < 0
                   ? unit->mp
                   : (unit->mp * 2 < unit->stats.mp ? unit->mp - unit->stats.mp : 0);
    case EFFECT_ADD_STATUS:
        return unit_find_status(unit, effect->status) >= 0
                   ? 0
                   : -appraise_status(appraisal, id, effect->status, effect->status->turns);
    case EFFECT_REMOVE_STATUS:
        return unit_find_status(unit, effect->status) >= 0 ? worth->statuses : 0;
    case EFFECT_CLEANSE:
        return lesser(worth->statuses, 0);
    case EFFECT_DISPEL:
        return greater(worth->statuses, 0);
    case EFFECT_TERRAIN:
        return appraise_damage(appraisal, id, hazard_damage(effect->terrain, unit));
    case EFFECT_PUSH:
    case EFFECT_PULL:
    case EFFECT_SWAP:
        return 1; /* it depends on the ground, so only playing it tells */
    default:
        return 0;
    }
}

static int guess_gain(const struct search *search, int id, bool shuns_weaknesses)
{
    const struct appraisal *appraisal = search->ground->appraisal;
    const struct ability *ability = search->ability;
    const struct battle_unit *unit = &search->battle->units[id];
    int user = search->ground->unit;
    bool is_foe = unit->side != search->battle->units[user].side;
    if (!unit_is_standing(unit)) {
        bool rises = !is_foe && unit->condition == UNIT_FALLEN &&
                     ability_find_effect(ability, EFFECT_REVIVE);
        return rises ? appraisal->units[id].presence : 0;
    }
    if (ability->affects == AFFECTS_ALL ? id == user : is_foe != (ability->affects == AFFECTS_FOES))
        return 0;
    int side = search->battle->units[user].side;
    int damage = expected_damage(search->battle, user, ability, id);
    int harm = appraise_damage(appraisal, id, damage);
    if (is_foe && damage >= unit->hp)
        harm += guess_mark(appraisal, side, id) + guess_last_act(appraisal, side, id, unit->at);
    if (is_foe && ability_find_effect(ability, EFFECT_SWAP))
        harm += guess_mark(appraisal, side, id) / 2;
    /* A barrel that would harm a friend where it stands may still be worth a shove. */
    if (search->shove && unit->sheet->last_act)
        harm = greater(harm, 0);
    for (int index = 0; index < ability->effect_count; index++)
        if (!ability->effects[index].on_user)
            harm += guess_effect(appraisal, &ability->effects[index], id);
    if (is_foe && strikes_weakness(ability, unit))
        return shuns_weaknesses ? FORBIDDEN : harm + appraisal->units[user].turn / 2;
    return is_foe ? harm : -harm;
}

static int guess_area(const struct search *search, struct tile from, struct tile target)
{
    const struct battle *battle = search->battle;
    struct tile_set area = search->ability->area == AREA_SINGLE
                               ? tile_set_of(target)
                               : battle_area(battle, from, search->ability, target);
    int points = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (search->gains[id] == 0 ||
            !tile_set_has(area, id == search->ground->unit ? from : unit->at))
            continue;
        points += search->gains[id];
        if (search->shove && search->gains[id] > 0) {
            enum area_shape shape = search->ability->area;
            bool has_centre =
                (shape == AREA_BURST || shape == AREA_SQUARE || shape == AREA_CROSS) &&
                !tile_equal(target, unit->at);
            points +=
                guess_shove(search->ground->appraisal, battle->units[search->ground->unit].side, id,
                            search->shove, has_centre ? target : from);
        }
    }
    for (int i = 0; i < search->patch_count; i++)
        if (!tile_set_is_empty(tile_set_and(area, search->patches[i].tiles)))
            points += search->patches[i].points;
    return points;
}

static bool would_be_listed(const struct shortlist *shortlist, int points)
{
    return shortlist->count < shortlist->capacity ||
           points > shortlist->aims[shortlist->count - 1].points;
}

static void consider(struct search *search, struct tile from, struct tile target, int gain)
{
    struct shortlist *shortlist = search->shortlist;
    struct aim aim = {from, target, gain + ground_action_points(search->ground, from)};
    search->tries++;
    if (gain < 0 || !would_be_listed(shortlist, aim.points) ||
        battle_check_target(search->battle, search->ground->unit, from, search->ability, target) !=
            BATTLE_ACCEPTED)
        return;
    int place = lesser(shortlist->count, shortlist->capacity - 1);
    shortlist->count = place + 1;
    for (; place > 0 && shortlist->aims[place - 1].points < aim.points; place--)
        shortlist->aims[place] = shortlist->aims[place - 1];
    shortlist->aims[place] = aim;
}

/* The best of some stands. False if there are none. */
static bool best_stand(const struct ground *ground, struct tile_set stands, struct tile *best)
{
    int most = INT_MIN;
    for (struct tile stand; tile_set_pop(&stands, &stand);) {
        if (ground_action_points(ground, stand) > most) {
            most = ground_action_points(ground, stand);
            *best = stand;
        }
    }
    return most != INT_MIN;
}

static void try_target(struct search *search, struct tile target)
{
    struct tile from = search->battle->units[search->ground->unit].at;
    if (ability_depends_on_direction(search->ability)) {
        struct tile_set stands =
            battle_vantage(search->battle, search->ability, target, search->stands);
        while (search->tries < MAX_TRIES && tile_set_pop(&stands, &from))
            consider(search, from, target, guess_area(search, from, target));
        return;
    }
    int gain = guess_area(search, from, target);
    if (would_be_listed(search->shortlist, gain + search->best_stand_points) &&
        best_stand(search->ground,
                   battle_vantage(search->battle, search->ability, target, search->stands), &from))
        consider(search, from, target, gain);
}

/* The tiles worth aiming at from afar: the wanted units, or the floor round them. */
static struct tile_set find_targets(const struct search *search)
{
    const struct ability *ability = search->ability;
    struct tile_set targets = search->wanted;
    if (ability->aim == AIM_FALLEN || (ability->area == AREA_SINGLE && ability->aim != AIM_EMPTY))
        return targets;
    int spread =
        greater(ability->area == AREA_SQUARE ? 2 * ability->area_size : ability->area_size, 1);
    targets = tile_set_and(tiles_within_steps(targets, lesser(spread, 3)),
                           tiles_within_steps(search->stands, ability->max_range));
    struct tile_set units = tile_set_or(search->battle->occupied[0], search->battle->occupied[1]);
    return ability->aim == AIM_EMPTY  ? tile_set_and(targets, battle_free_tiles(search->battle))
           : ability->aim == AIM_TILE ? tile_set_and(targets, search->battle->map.floor)
                                      : tile_set_and(targets, units);
}

static void try_own_tile(struct search *search)
{
    struct tile from;
    if (search->ability->area == AREA_SINGLE || search->ability->area == AREA_FIELD) {
        if (best_stand(search->ground, search->stands, &from))
            consider(search, from, from, guess_area(search, from, from));
        return;
    }
    struct tile_set stands = search->stands;
    while (search->tries < MAX_TRIES && tile_set_pop(&stands, &from)) {
        int gain = guess_area(search, from, from);
        if (gain > 0)
            consider(search, from, from, gain);
    }
}

static struct tile_set stands_with_partners(const struct ground *ground, const struct tech *tech)
{
    struct tile_set stands = ground->stands;
    struct tile_set found = {0};
    uint8_t partners[TECH_MAX_PARTS - 1];
    for (struct tile stand; tile_set_pop(&stands, &stand);)
        if (battle_tech_partners(ground->appraisal->battle, ground->unit, stand, tech, partners))
            tile_set_add(&found, stand);
    return found;
}

static void find_wanted(struct search *search, bool shuns_weaknesses)
{
    const struct battle *battle = search->battle;
    const struct battle_unit *self = &battle->units[search->ground->unit];
    for (int id = 0; id < battle->unit_count; id++) {
        search->gains[id] = guess_gain(search, id, shuns_weaknesses);
        if (search->gains[id] > 0)
            tile_set_add(&search->wanted, battle->units[id].at);
    }
    search->patch_count = guess_patches(search->ground->appraisal, self->side,
                                        search->ability->element, search->patches);
    for (int i = 0; i < search->patch_count; i++)
        if (search->patches[i].points > 0)
            search->wanted = tile_set_or(search->wanted, search->patches[i].tiles);
    /* A summons or a leap catches nobody, and is best aimed near the foes or near home. */
    if (ability_find_effect(search->ability, EFFECT_SUMMON) ||
        ability_find_effect(search->ability, EFFECT_LEAP)) {
        search->wanted = tile_set_or(search->wanted, battle->occupied[1 - self->side]);
        tile_set_add(&search->wanted, self->at);
    }
}

void shortlist_aims(const struct ground *ground, const struct battle_command *action,
                    bool shuns_weaknesses, struct shortlist *shortlist)
{
    const struct battle *battle = ground->appraisal->battle;
    const struct ability *ability = battle_command_ability(battle, action);
    const struct effect *push = ability_find_effect(ability, EFFECT_PUSH);
    struct search search = {
        .ground = ground,
        .battle = battle,
        .ability = ability,
        .shortlist = shortlist,
        .stands = action->action == ACTION_TECH ? stands_with_partners(ground, action->tech)
                                                : ground->stands,
        .shove = push ? push : ability_find_effect(ability, EFFECT_PULL),
    };
    shortlist->count = 0;
    struct tile stand;
    if (!best_stand(ground, search.stands, &stand))
        return;
    search.best_stand_points = ground_action_points(ground, stand);
    find_wanted(&search, shuns_weaknesses);

    if (ability->aim == AIM_SELF || (ability->min_range == 0 && search.gains[ground->unit] > 0))
        try_own_tile(&search);
    if (ability->aim != AIM_SELF) {
        struct tile_set targets = find_targets(&search);
        tile_set_remove(&targets, battle->units[ground->unit].at);
        for (struct tile target; search.tries < MAX_TRIES && tile_set_pop(&targets, &target);)
            try_target(&search, target);
    }
}
