/* Finding targets, the walks that reach them, and the likeliest of them. */
#include "client/screens/battle/aims.h"

#include "client/screens/battle/walks.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

enum {
    WORTH_OF_SCENERY = -1000000 /* below that of any foe, however risky the walk to it */
};

struct candidate {
    struct tile tile;
    uint32_t touched; /* a bit for each unit */
    int worth;
    int rank; /* the worth, with ties broken */
};

static void add_origin(struct aims *aims, struct tile origin, struct tile_set targets)
{
    targets = tile_set_minus(targets, aims->possible);
    aims->possible = tile_set_or(aims->possible, targets);
    for (struct tile target; tile_set_pop(&targets, &target);)
        aims->origins[target.y][target.x] = origin;
}

static bool has_partners(const struct battle *battle, const struct battle_command *action,
                         struct tile from)
{
    uint8_t partners[TECH_MAX_PARTS - 1];
    return action->action != ACTION_TECH ||
           battle_tech_partners(battle, action->unit, from, action->tech, partners);
}

/* Adds what only a walk brings in range, each from the easiest tile that will do. */
static void add_walks(const struct battle *battle, const struct ability *ability, bool can_stay,
                      struct aims *aims)
{
    int unit = aims->action.unit;
    struct tile origins[WALKS_MAX];
    int count = walks_by_ease(battle, unit, origins);
    for (int index = 0; index < count; index++) {
        if (!has_partners(battle, &aims->action, origins[index]))
            continue;
        struct tile_set targets = battle_targets(battle, unit, origins[index], ability);
        /* Aiming at itself after a walk is the same as doing so without one. */
        if (ability->aim != AIM_TILE && can_stay)
            tile_set_remove(&targets, origins[index]);
        add_origin(aims, origins[index], targets);
    }
}

static int outcome_worth(const struct battle *battle, int side, const struct unit_forecast *outcome)
{
    const struct battle_unit *unit = &battle->units[outcome->unit];
    if (unit_is_scenery(unit))
        return 0;
    int damage = (outcome->min + outcome->max) / 2 + outcome->other_damage;
    int harm = damage > 0 && damage >= unit->hp ? unit->hp + WORTH_OF_FELLING : damage;
    harm += unit->hp > 0 ? WORTH_OF_WOUNDING * damage / (unit->hp + damage) : 0;
    harm += outcome->loses_mark ? WORTH_OF_FELLING : outcome->is_jolted ? WORTH_OF_STATUS : 0;
    harm -= (outcome->heal_min + outcome->heal_max) / 2 + outcome->mp_change;
    if (outcome->status && unit_find_status(unit, outcome->status) < 0)
        harm += outcome->status->harmful ? WORTH_OF_STATUS : -WORTH_OF_STATUS;
    return unit->side == side ? -harm : harm * outcome->hit / 100 + WORTH_OF_TOUCHING;
}

/* A price in HP is the same from every tile, and so is left out. */
static bool is_caught(const struct unit_forecast *outcome)
{
    return outcome->max > 0 || (outcome->other_harms & ~(1U << HARM_EFFECT)) != 0;
}

static bool catches_its_user(const struct plan *plan)
{
    FOR_EACH (unit_forecast, outcome, plan->forecast.units, plan->forecast.unit_count)
        if (outcome->unit == plan->command.unit)
            return is_caught(outcome);
    return false;
}

/* Moves the plan, and the aim, to the easiest tile that is out of its own harm, if there is one. */
static void stand_clear(const struct advice *advice, struct aims *aims, struct plan *plan)
{
    const struct battle *battle = advice->battle;
    const struct ability *ability = battle_command_ability(battle, &aims->action);
    int unit = aims->action.unit;
    struct tile target = plan->command.target;
    struct tile origins[WALKS_MAX];
    int count = walks_by_ease(battle, unit, origins);
    for (int index = 0; index < count && !walk_is_risky(battle, unit, origins[index]); index++) {
        struct plan other = {.command = plan->command, .walks = true, .from = origins[index]};
        if (!has_partners(battle, &aims->action, other.from) ||
            !tile_set_has(battle_targets(battle, unit, other.from, ability), target))
            continue;
        advice_forecast(advice, &other.command, other.from, &other.forecast);
        if (!catches_its_user(&other)) {
            *plan = other;
            aims->origins[target.y][target.x] = other.from;
            return;
        }
    }
}

static bool hurts_only_foes(const struct battle *battle, int side, const struct forecast *forecast)
{
    bool hurts_a_foe = false;
    FOR_EACH (unit_forecast, outcome, forecast->units, forecast->unit_count) {
        const struct battle_unit *unit = &battle->units[outcome->unit];
        if (unit_is_scenery(unit) || !is_caught(outcome))
            continue;
        if (unit->side == side)
            return false;
        hurts_a_foe = true;
    }
    return hurts_a_foe;
}

static struct candidate weigh(const struct advice *advice, struct aims *aims, struct tile target)
{
    const struct battle *battle = advice->battle;
    int side = battle->units[aims->action.unit].side;
    struct plan plan;
    aims_plan(advice, aims, target, &plan);
    /* A player who has walked here has chosen this tile. */
    if (catches_its_user(&plan) &&
        (plan.walks || battle->units[aims->action.unit].turn.walked == 0))
        stand_clear(advice, aims, &plan);

    struct candidate candidate = {.tile = target};
    candidate.worth = plan.forecast.one_more ? WORTH_OF_ONE_MORE : 0;
    for (int index = 0; index < plan.forecast.unit_count; index++) {
        candidate.worth += outcome_worth(battle, side, &plan.forecast.units[index]);
        candidate.touched |= UINT32_C(1) << plan.forecast.units[index].unit;
    }
    if (plan.walks && walk_is_risky(battle, aims->action.unit, plan.from))
        candidate.worth -= WORTH_OF_RISK;
    uint8_t struck = battle_unit_at(battle, target);
    if (struck != BATTLE_NO_UNIT && unit_is_scenery(&battle->units[struck]) &&
        !hurts_only_foes(battle, side, &plan.forecast))
        candidate.worth = WORTH_OF_SCENERY;
    candidate.rank = candidate.worth * (plan.walks ? WORTH_PERCENT_AFTER_WALK : 100) -
                     distance_to_foe(battle, side, target);
    return candidate;
}

static int by_rank(const void *left, const void *right)
{
    const struct candidate *first = left;
    const struct candidate *second = right;
    if (first->rank != second->rank)
        return first->rank > second->rank ? -1 : 1;
    return first->tile.y != second->tile.y ? first->tile.y - second->tile.y
                                           : first->tile.x - second->tile.x;
}

/* Nobody is on its tile, or only a thing that the action does nothing to. */
static bool is_as_good_as_empty(const struct battle *battle, const struct candidate *candidate)
{
    uint8_t unit = battle_unit_at(battle, candidate->tile);
    return unit == BATTLE_NO_UNIT ||
           (unit_is_scenery(&battle->units[unit]) && (candidate->touched & unit_bit(unit)) == 0);
}

static void suggest(const struct advice *advice, const struct ability *ability, struct aims *aims)
{
    struct candidate candidates[MAP_MAX_WIDTH * MAP_MAX_HEIGHT];
    size_t count = 0;
    struct tile_set left = aims->possible;
    for (struct tile target; tile_set_pop(&left, &target);)
        candidates[count++] = weigh(advice, aims, target);
    qsort(candidates, count, sizeof candidates[0], by_rank);

    uint32_t touched[AIMS_SUGGESTED_MAX];
    for (size_t index = 0; index < count && aims->count < AIMS_SUGGESTED_MAX; index++) {
        bool aims_at_ground =
            ability->aim == AIM_TILE ||
            (ability->aim != AIM_FALLEN && is_as_good_as_empty(advice->battle, &candidates[index]));
        bool repeats = aims_at_ground && aims->count > 0 && candidates[index].touched == 0;
        for (int earlier = 0; aims_at_ground && earlier < aims->count; earlier++)
            repeats = repeats || touched[earlier] == candidates[index].touched;
        if (!repeats) {
            touched[aims->count] = candidates[index].touched;
            aims->suggested[aims->count++] = candidates[index].tile;
        }
    }
    aims->best_worth = count > 0 ? candidates[0].worth : 0;
}

void aims_find(const struct advice *advice, const struct battle_command *action, struct aims *aims)
{
    const struct battle *battle = advice->battle;
    const struct ability *ability = battle_command_ability(battle, action);
    *aims = (struct aims){.action = *action};
    struct tile at = battle->units[action->unit].at;
    bool can_stay = has_partners(battle, action, at);
    if (can_stay)
        add_origin(aims, at, battle_targets(battle, action->unit, at, ability));
    if (ability->aim != AIM_SELF || !can_stay)
        add_walks(battle, ability, can_stay, aims);
    suggest(advice, ability, aims);
}

void aims_plan(const struct advice *advice, const struct aims *aims, struct tile target,
               struct plan *plan)
{
    const struct battle *battle = advice->battle;
    struct tile at = battle->units[aims->action.unit].at;
    *plan = (struct plan){.command = aims->action, .from = at};
    plan->command.target = target;
    if (!tile_set_has(aims->possible, target)) {
        plan->refusal = battle_check_target(battle, aims->action.unit, at,
                                            battle_command_ability(battle, &aims->action), target);
        if (plan->refusal == BATTLE_ACCEPTED)
            plan->refusal = BATTLE_REFUSED_NO_PARTNER;
        return;
    }
    plan->from = aims->origins[target.y][target.x];
    plan->walks = !tile_equal(plan->from, at);
    advice_forecast(advice, &plan->command, plan->from, &plan->forecast);
}

void aims_insist(struct aims *aims, struct tile from, struct tile target)
{
    tile_set_add(&aims->possible, target);
    aims->origins[target.y][target.x] = from;
    int place = 0;
    while (place < aims->count && !tile_equal(aims->suggested[place], target))
        place++;
    if (place == aims->count)
        place = aims->count < AIMS_SUGGESTED_MAX ? aims->count++ : aims->count - 1;
    aims->suggested[place] = aims->suggested[0];
    aims->suggested[0] = target;
}
