/* Opens and closes turns in every pace, and ends the battle. */
#include "common/rules/battle/turns.h"

#include "common/rules/battle/action.h"
#include "common/rules/battle/apply.h"
#include "common/rules/battle/gauge.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/rounds.h"

void turns_end_battle(struct resolver *resolver, enum battle_ending ending, int winner)
{
    resolver_emit(resolver, &(struct battle_event){
                                .type = EVENT_ENDED, .ending = ending, .winner = (uint8_t)winner});
}

/* A seat that only names the AI owns no unit, and has no say in a surrender. */
static bool owns_a_unit(const struct battle *battle, int player)
{
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].owner == player)
            return true;
    return false;
}

static bool has_surrendered(const struct battle *battle, int side)
{
    bool offered = false;
    for (int player = 0; player < battle->setup->player_count; player++) {
        if (battle->setup->players[player].side != side)
            continue;
        if (battle->presence[player] == PRESENCE_SURRENDERED)
            offered = true;
        else if (battle->presence[player] != PRESENCE_ABSENT && owns_a_unit(battle, player))
            return false;
    }
    return offered;
}

static bool anyone_fled(const struct battle *battle, int side)
{
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side == side && battle->units[id].condition == UNIT_FLED)
            return true;
    return false;
}

static bool is_wiped_out(const struct battle *battle, int side)
{
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit->side == side && (unit_is_fighter(unit) || unit->condition == UNIT_COMING))
            return false;
    }
    return true;
}

static bool end_if_decided(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    int winner = objective_winner(battle);
    if (winner != BATTLE_NO_SIDE && !is_wiped_out(battle, 0)) {
        turns_end_battle(resolver, ENDING_OBJECTIVE, winner);
        return true;
    }
    for (int side = 0; side < BATTLE_SIDES; side++) {
        if (is_wiped_out(battle, side)) {
            turns_end_battle(resolver, anyone_fled(battle, side) ? ENDING_FLED : ENDING_KNOCKOUT,
                             is_wiped_out(battle, 1 - side) ? BATTLE_NO_SIDE : 1 - side);
            return true;
        }
        if (has_surrendered(battle, side)) {
            turns_end_battle(resolver, ENDING_SURRENDER, 1 - side);
            return true;
        }
    }
    return false;
}

void turns_close(struct resolver *resolver, uint8_t unit)
{
    const struct battle_unit *bearer = &resolver->battle->units[unit];
    if (!bearer->turn.open) /* a knack has been its undoing */
        return;
    if (!bearer->turn.is_extra && !battle_is_placing(resolver->battle))
        moment_note_alone(resolver, MOMENT_TURN_END, unit);
    resolver_announce(resolver, EVENT_TURN_CLOSED, unit);
    for (int i = bearer->status_count - 1; i >= 0; i--)
        if (bearer->status_turns[i] == 0)
            resolver_remove_status(resolver, unit, bearer->statuses[i], CAUSE_EXPIRED);
    action_settle(resolver);
}

/* Closes one turn in which nothing is left to do. False if there is none. */
static bool close_spent_turn(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (!unit->turn.open)
            continue;
        const struct status *disabling = unit_disabled_by(unit);
        if (disabling) {
            resolver_emit(resolver, &(struct battle_event){.type = EVENT_TURN_SKIPPED,
                                                           .unit = id,
                                                           .status = disabling});
        }
        if (disabling ||
            (unit->turn.actions_left == 0 && tile_set_is_empty(battle_reach(battle, id)))) {
            turns_close(resolver, id);
            return true;
        }
    }
    return false;
}

static void take_tolls(struct resolver *resolver, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    for (int i = 0; i < unit->status_count && unit->hp > 0; i++) {
        struct battle_event event = {.unit = id,
                                     .source = unit->status_sources[i],
                                     .cause = CAUSE_STATUS,
                                     .status = unit->statuses[i]};
        event.amount = toll_amount(event.status->damage, unit);
        if (event.amount > 0)
            resolver_damage(resolver, event);
        event.amount = toll_amount(event.status->healing, unit);
        resolver_heal(resolver, event);
    }
    struct toll regeneration = {.percent = unit->sheet->traits.regeneration_percent};
    if (toll_is_set(regeneration)) {
        resolver_heal(resolver, (struct battle_event){.unit = id,
                                                      .source = id,
                                                      .cause = CAUSE_TRAIT,
                                                      .amount = toll_amount(regeneration, unit)});
    }
    resolver_suffer_terrain(resolver, id, BATTLE_NO_UNIT, unit->at);
}

static void open_turn(struct resolver *resolver, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    resolver_emit(resolver, &(struct battle_event){
                                .type = EVENT_TURN_OPENED, .unit = id, .amount = unit->stats.move});
    take_tolls(resolver, id);
    moment_note_alone(resolver, MOMENT_TURN_START, id);
    action_settle(resolver);
    if (unit->mark.ability && unit->mark.awaited == 0 && !unit_disabled_by(unit))
        action_land_mark(resolver, id);
}

static void pass_time(struct resolver *resolver, int ticks)
{
    if (ticks > 0)
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_TIME_PASSED, .amount = ticks});
}

/* The side of some open unit, or BATTLE_NO_SIDE. */
static int open_side(const struct battle *battle)
{
    uint8_t open[BATTLE_MAX_UNITS];
    return battle_open_units(battle, open) > 0 ? battle->units[open[0]].side : BATTLE_NO_SIDE;
}

/* Each `step_` function moves its pace on by one thing, or returns false if it must wait. */

static bool step_queue(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    if (battle->queue_count == 0) {
        rounds_turn_over(resolver);
        return true;
    }
    int side = battle->units[battle->queue[0]].side;
    for (int i = 0; i < battle->queue_count && battle->units[battle->queue[i]].side == side; i++) {
        if (!battle->units[battle->queue[i]].turn.open) {
            open_turn(resolver, battle->queue[i]);
            return true;
        }
    }
    return false;
}

/* Time runs on while turns are open, for as long as that only brings more of their allies up. */
static bool step_gauge(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    struct gauge_race next = gauge_next(battle);
    const struct battle_unit *unit = &battle->units[next.unit];
    bool in_this_round = next.ticks <= gauge_ticks_left_in_round(battle);
    int side = open_side(battle);
    if (side != BATTLE_NO_SIDE && (unit->side != side || unit->turn.open ||
                                   (!in_this_round && battle->round == battle->setup->round_limit)))
        return false;
    pass_time(resolver, lesser(next.ticks, gauge_ticks_left_in_round(battle)));
    if (in_this_round)
        open_turn(resolver, next.unit);
    else
        rounds_turn_over(resolver);
    return true;
}

static bool step_active(struct resolver *resolver)
{
    struct gauge_race next = gauge_next(resolver->battle);
    if (next.unit != BATTLE_NO_UNIT && next.ticks == 0) {
        open_turn(resolver, next.unit);
        return true;
    }
    if (gauge_ticks_left_in_round(resolver->battle) == 0) {
        rounds_turn_over(resolver);
        return true;
    }
    return false;
}

static bool waits_for_baton(const struct battle *battle)
{
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].turn.is_extra)
            return battle->setup->pace != PACE_ACTIVE;
    return false;
}

static bool step(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    if (battle_is_placing(battle)) {
        if (open_side(battle) != BATTLE_NO_SIDE)
            return false;
        rounds_turn_over(resolver);
        return true;
    }
    if (close_spent_turn(resolver))
        return true;
    if (waits_for_baton(battle))
        return false;
    switch (battle->setup->pace) {
    case PACE_GAUGE:
        return step_gauge(resolver);
    case PACE_ACTIVE:
        return step_active(resolver);
    default:
        return step_queue(resolver);
    }
}

void turns_continue(struct resolver *resolver)
{
    bool moving = true;
    while (moving)
        moving = !battle_is_over(resolver->battle) && !end_if_decided(resolver) && step(resolver);
}

void turns_advance(struct resolver *resolver, int ticks)
{
    while (ticks > 0 && !battle_is_over(resolver->battle)) {
        int stride = lesser(ticks, gauge_ticks_until_due(resolver->battle));
        pass_time(resolver, stride);
        ticks -= stride;
        turns_continue(resolver);
    }
}
