/*
 * The `tactical` policy. A plan is a tile to act from, an action, and the best tile to walk on to.
 * The likeliest plans are played on copies of the battle, with the real rules and made-up dice, and
 * the one that leaves its side best off wins. It gives that plan's first order, and plans afresh
 * for the next, so it always answers what really happened.
 */
#include "common/ai/policies.h"
#include "common/ai/shortlist.h"
#include "common/ai/weights.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/options.h"

enum {
    MAX_REHEARSALS = 32, /* shared among a unit's actions, though each gets at least one */
    MAX_ACTIONS = 48,    /* of a longer menu, the rest are not considered */
    MAX_LINK_TRIALS = 2,
};

struct planner {
    const struct battle *battle;
    int unit;
    bool shuns_weaknesses;
    struct ground ground;
    struct turn_plan *plans; /* the best first */
    int count;
    int capacity;
};

static void keep(struct planner *planner, struct turn_plan plan)
{
    int place = planner->count < planner->capacity ? planner->count++ : planner->capacity;
    for (; place > 0 && planner->plans[place - 1].points < plan.points; place--)
        if (place < planner->capacity)
            planner->plans[place] = planner->plans[place - 1];
    if (place < planner->capacity)
        planner->plans[place] = plan;
}

static int status_chance(const struct ability *ability)
{
    const struct effect *effect = ability_find_effect(ability, EFFECT_ADD_STATUS);
    return effect && effect->chance > 0 ? effect->chance : 100;
}

/* How much better off the planner's side is in `future`. */
static int weigh_outcome(const struct planner *planner, const struct battle *future,
                         const struct ability *ability)
{
    const struct appraisal *appraisal = planner->ground.appraisal;
    const struct battle *battle = planner->battle;
    int side = battle->units[planner->unit].side;
    int points = 0;
    struct omens omens;
    omens_read(future, planner->unit, &omens);
    for (int id = 0; id < future->unit_count; id++) {
        const struct battle_unit *unit = &future->units[id];
        int body = appraise_body(appraisal, future, &omens, id) - appraisal->units[id].body;
        if (id != planner->unit && id < battle->unit_count && unit_is_standing(unit) &&
            !tile_equal(unit->at, battle->units[id].at))
            body += appraise_place(appraisal, id, unit->at) -
                    appraise_place(appraisal, id, battle->units[id].at);
        int statuses = appraise_statuses(appraisal, future, id) - appraisal->units[id].statuses;
        statuses = percent_of(statuses, unit_is_standing(unit) ? status_chance(ability) : 100);
        if (unit->side == side) {
            points += body + statuses;
            continue;
        }
        int harm = -percent_of(body, appraisal->aggression) - statuses;
        bool may_miss = id < battle->unit_count && !battle->setup->no_luck;
        points += percent_of(harm, may_miss ? battle_hit_chance(battle, planner->unit, ability, id)
                                            : 100);
    }
    if (battle_is_over(future)) {
        points +=
            future->winner == side ? percent_of(VICTORY_POINTS, ability->hit) : -VICTORY_POINTS;
    }
    return points;
}

static void rehearse(struct planner *planner, struct battle_command action, struct aim aim)
{
    const struct ground *ground = &planner->ground;
    const struct battle_unit *now = &planner->battle->units[planner->unit];
    struct battle future = *planner->battle;
    const struct battle_unit *then = &future.units[planner->unit];
    action.target = aim.target;
    if (!suppose_action(&future, &action, aim.from))
        return;
    const struct ability *ability = battle_command_ability(planner->battle, &action);
    int turn = ground->appraisal->units[planner->unit].turn;
    int points = weigh_outcome(planner, &future, ability);
    if (then->turn.had_one_more && !now->turn.had_one_more)
        points += percent_of(percent_of(turn, WEIGHT_ONE_MORE), ability->hit);
    if (action.action == ACTION_ITEM)
        points -= percent_of(turn, WEIGHT_ITEM);
    points += tile_equal(then->at, aim.from)
                  ? ground_action_points(ground, aim.from)
                  : ground_rest(ground, then->at, false) -
                        ground->tiles[aim.from.y][aim.from.x].walk_points;
    keep(planner, (struct turn_plan){action, aim.from, points});
}

static void plan_action(struct planner *planner, const struct battle_command *action, int tries)
{
    struct shortlist shortlist = {.capacity = tries};
    shortlist_aims(&planner->ground, action, planner->shuns_weaknesses, &shortlist);
    for (int index = 0; index < shortlist.count; index++)
        rehearse(planner, *action, shortlist.aims[index]);
}

/* Links */

/* A standing ally, not yet chosen, who knows that part and could pay for the tech; or -1. */
static int find_partner(const struct battle *battle, int unit, const struct tech *tech,
                        const struct ability *part, uint32_t chosen)
{
    const struct battle_unit *self = &battle->units[unit];
    int found = -1;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *ally = &battle->units[id];
        bool would_answer = ally->policy == self->policy || ally->commander != BATTLE_AI;
        if ((chosen >> id & 1U) == 0 && ally->side == self->side && unit_is_fighter(ally) &&
            would_answer && ally->mp >= tech->ability.mp_cost && unit_knows(ally, part) &&
            !unit_disabled_by(ally) && (found < 0 || ally->linked))
            found = id;
    }
    return found;
}

/* Supposes that all but one of a tech's team have linked. Returns the one, or -1 if there is no
 * team. `forgone` gets the worth of the turns that the others would give up. */
static int suppose_team(const struct planner *planner, const struct tech *tech, struct battle *copy,
                        int *forgone)
{
    uint32_t chosen = UINT32_C(1) << planner->unit;
    bool has_own_part = false;
    int performer = -1;
    for (int index = 0; index < tech->part_count; index++) {
        if (!has_own_part && unit_knows(&copy->units[planner->unit], tech->parts[index])) {
            has_own_part = true;
            continue;
        }
        int ally = find_partner(copy, planner->unit, tech, tech->parts[index], chosen);
        if (ally < 0)
            return -1;
        chosen |= UINT32_C(1) << ally;
        if (!copy->units[ally].linked) {
            *forgone += planner->ground.appraisal->units[ally].turn;
            copy->units[ally].linked = performer >= 0;
            performer = performer >= 0 ? performer : ally;
        }
    }
    copy->units[planner->unit].linked = true;
    return performer;
}

/* What a link would win, by planning the ally's turn that follows. False if no team is there. */
static bool try_link(const struct planner *planner, const struct tech *tech, struct tile rest,
                     int *points)
{
    struct battle copy = *planner->battle;
    int forgone = 0;
    int performer = suppose_team(planner, tech, &copy, &forgone);
    if (performer < 0)
        return false;
    struct battle_unit *ally = &copy.units[performer];
    suppose_standing(&copy, planner->unit, rest);
    ally->turn = (struct unit_turn){.open = true, .actions_left = 1};

    struct appraisal appraisal = *planner->ground.appraisal;
    appraisal.battle = &copy;
    struct turn_plan best = {0};
    struct planner follower = {&copy,          performer,  planner->shuns_weaknesses,
                               .plans = &best, .count = 1, .capacity = 1};
    ground_survey(&appraisal, performer, ally->stats.move, &follower.ground);
    ground_look_onward(&follower.ground);
    int idle = 0;
    ground_best_rest(&follower.ground, false, &idle);
    best.points = idle;
    struct battle_command action = order_act(&copy, performer, ACTION_TECH);
    action.tech = tech;
    plan_action(&follower, &action, 1);
    *points = percent_of(best.points - idle - forgone, WEIGHT_LINK);
    return true;
}

/* The baton */

/* What the ally would win with the action, by planning it. */
static void plan_pass(struct planner *planner, const struct battle_command *pass)
{
    const struct battle *battle = planner->battle;
    struct tile here = battle->units[planner->unit].at;
    uint8_t taker = battle_unit_at(battle, pass->target);
    struct battle copy = *battle;
    if (!suppose_action(&copy, pass, here) || !copy.units[taker].turn.open)
        return;
    struct turn_plan acting;
    struct turn_plan idle;
    tactical_plans(&copy, taker, planner->shuns_weaknesses, &acting, 1);
    copy.units[taker].turn.actions_left = 0;
    tactical_plans(&copy, taker, planner->shuns_weaknesses, &idle, 1);
    int gain = percent_of(acting.points - idle.points,
                          battle->units[taker].turn.actions_left > 0 ? WEIGHT_BUSY_TAKER : 100);
    if (gain > 0)
        keep(planner,
             (struct turn_plan){*pass, here, gain + ground_action_points(&planner->ground, here)});
}

/* Menus */

struct menu {
    const struct battle *battle;
    bool can_link;
    int count;
    struct battle_command actions[MAX_ACTIONS];
};

static void add_to_menu(void *context, const struct battle_command *action)
{
    struct menu *menu = context;
    if (action->action == ACTION_DEFEND || action->action == ACTION_FLEE)
        return;
    /* A tech may find its partners after a walk, or be the reason to link. */
    enum battle_refusal refusal = battle_check_action(menu->battle, action);
    if (action->action == ACTION_LINK)
        menu->can_link = refusal == BATTLE_ACCEPTED;
    else if (menu->count < MAX_ACTIONS &&
             (refusal == BATTLE_ACCEPTED || refusal == BATTLE_REFUSED_NO_PARTNER))
        menu->actions[menu->count++] = *action;
}

static void plan_link(struct planner *planner, const struct menu *menu)
{
    int rest_points = 0;
    struct tile rest = ground_best_rest(&planner->ground, false, &rest_points);
    int trials = 0;
    for (int index = menu->count - 1; index >= 0 && trials < MAX_LINK_TRIALS; index--) {
        int points = 0;
        if (menu->actions[index].action != ACTION_TECH ||
            !try_link(planner, menu->actions[index].tech, rest, &points))
            continue;
        trials++;
        if (points > 0)
            keep(planner, (struct turn_plan){order_act(planner->battle, planner->unit, ACTION_LINK),
                                             rest, points + rest_points});
    }
}

static bool has_linked_ally(const struct battle *battle, int unit)
{
    for (int id = 0; id < battle->unit_count; id++)
        if (id != unit && battle->units[id].linked &&
            battle->units[id].side == battle->units[unit].side)
            return true;
    return false;
}

static void plan_turn(struct planner *planner)
{
    const struct battle *battle = planner->battle;
    struct menu menu = {.battle = battle};
    battle_actions(battle, planner->unit, (struct command_visitor){add_to_menu, &menu});
    ground_look_onward(&planner->ground);

    struct turn_plan guard = {.action = order_act(battle, planner->unit, ACTION_DEFEND)};
    guard.from = ground_best_rest(&planner->ground, true, &guard.points);
    keep(planner, guard);
    int tries = clamp(MAX_REHEARSALS / greater(menu.count, 1), 1, SHORTLIST_MAX);
    bool may_tech = has_linked_ally(battle, planner->unit);
    for (int index = 0; index < menu.count; index++)
        if (menu.actions[index].action == ACTION_PASS)
            plan_pass(planner, &menu.actions[index]);
        else if (menu.actions[index].action != ACTION_TECH || may_tech)
            plan_action(planner, &menu.actions[index], tries);
    if (menu.can_link)
        plan_link(planner, &menu);
}

static void plan_rest(struct planner *planner)
{
    struct turn_plan plan = {.action =
                                 battle_order(planner->battle, planner->unit, COMMAND_END_TURN)};
    for (struct tile_set stands = planner->ground.stands; tile_set_pop(&stands, &plan.from);) {
        const struct ground_tile *tile = &planner->ground.tiles[plan.from.y][plan.from.x];
        plan.points = tile->rest_points - tile->walk_points;
        keep(planner, plan);
    }
}

int tactical_plans(const struct battle *battle, int unit, bool shuns_weaknesses,
                   struct turn_plan *plans, int capacity)
{
    const struct battle_unit *self = &battle->units[unit];
    struct appraisal appraisal;
    appraise_battle(battle, unit, &appraisal);
    struct planner planner = {battle, unit, shuns_weaknesses, .plans = plans, .capacity = capacity};
    ground_survey(&appraisal, unit, self->turn.move_left, &planner.ground);
    if (self->turn.actions_left > 0)
        plan_turn(&planner);
    else
        plan_rest(&planner);
    return planner.count;
}

struct battle_command tactical_choose(const struct battle *battle, int unit, bool shuns_weaknesses)
{
    struct turn_plan best;
    tactical_plans(battle, unit, shuns_weaknesses, &best, 1);
    return turn_plan_order(battle, &best);
}
