/* Resolves an action, and then what it sets off: falls, boss phases, One More and counters. */
#include "common/rules/battle/action.h"

#include <string.h>

#include "common/rules/battle/cast.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/numbers.h"

static void trigger(struct resolver *resolver, struct cast cast, enum event_cause cause)
{
    resolver_emit(resolver, &(struct battle_event){.type = EVENT_TRIGGERED,
                                                   .unit = cast.user,
                                                   .cause = cause,
                                                   .ability = cast.ability,
                                                   .to = cast.target});
    cast_perform(resolver, &cast);
}

static void fall(struct resolver *resolver, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    resolver_announce(resolver, EVENT_FELL, id);
    if (unit->sheet->traits.revive && !unit->revive_spent) {
        int hp = greater(unit->stats.hp * RING_REVIVE_HP_PERCENT / 100, 1);
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_REVIVED,
                                                       .unit = id,
                                                       .source = id,
                                                       .cause = CAUSE_TRAIT,
                                                       .to = unit->at,
                                                       .left = hp});
    } else if (unit->sheet->last_act) {
        trigger(
            resolver,
            (struct cast){
                .user = id, .ability = unit->sheet->last_act, .from = unit->at, .target = unit->at},
            CAUSE_TRAIT);
    }
}

void action_set_off_last_acts(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    moments_answer(resolver);
    for (int id = 0, budget = BATTLE_MAX_UNITS; id < battle->unit_count && budget > 0; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit_is_standing(unit) && unit->hp == 0 && unit->sheet->last_act) {
            fall(resolver, (uint8_t)id);
            moments_answer(resolver);
            budget--;
            id = -1; /* it may have set off an earlier one */
        }
    }
}

static bool next_phase_is_due(const struct battle_unit *unit)
{
    return unit->phase < unit->sheet->phase_count &&
           unit->hp * 100 <= unit->stats.hp * unit->sheet->phases[unit->phase].hp_percent;
}

static void enter_next_phase(struct resolver *resolver, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    const struct ability *opening = unit->sheet->phases[unit->phase].opening;
    resolver_emit(
        resolver,
        &(struct battle_event){.type = EVENT_PHASE_CHANGED, .unit = id, .amount = unit->phase + 1});
    if (opening) {
        trigger(resolver,
                (struct cast){.user = id, .ability = opening, .from = unit->at, .target = unit->at},
                CAUSE_PHASE);
    }
}

/* Does the first thing that is due, falls before phases. False if nothing is. Knacks go before
 * both. */
static bool settle_one(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    moments_answer(resolver);
    uint8_t changing = BATTLE_NO_UNIT;
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit_is_standing(unit) && unit->hp == 0) {
            fall(resolver, id);
            return true;
        }
        if (changing == BATTLE_NO_UNIT && unit_is_standing(unit) && next_phase_is_due(unit))
            changing = id;
    }
    if (changing != BATTLE_NO_UNIT)
        enter_next_phase(resolver, changing);
    return changing != BATTLE_NO_UNIT;
}

void action_settle(struct resolver *resolver)
{
    /* Summons whose phases summon and slay each other could otherwise go on for ever. */
    int budget = BATTLE_MAX_UNITS * (UNIT_MAX_PHASES + 2);
    while (budget > 0 && settle_one(resolver))
        budget--;
    resolver->due_count = resolver->answered_count = 0;
}

void action_land_mark(struct resolver *resolver, uint8_t unit)
{
    const struct unit_mark *mark = &resolver->battle->units[unit].mark;
    trigger(resolver,
            (struct cast){
                .user = unit, .ability = mark->ability, .from = mark->from, .target = mark->target},
            CAUSE_MARK);
    action_settle(resolver);
}

static void answer_with_counters(struct resolver *resolver, const struct cast *cast)
{
    const struct battle *battle = resolver->battle;
    for (int i = 0; i < cast->target_count; i++) {
        const struct battle_unit *defender = &battle->units[cast->targets[i]];
        if (cast_provokes_counter(battle, cast, cast->targets[i])) {
            trigger(resolver,
                    (struct cast){.user = cast->targets[i],
                                  .ability = defender->sheet->attack,
                                  .from = defender->at,
                                  .target = battle->units[cast->user].at},
                    CAUSE_COUNTER);
            action_settle(resolver);
        }
    }
}

static void announce_cast(struct resolver *resolver, const struct battle_command *command,
                          const struct cast *cast)
{
    enum action_kind action = command->action;
    struct battle_event event = {
        .type = EVENT_ACTED,
        .unit = cast->user,
        .action = action,
        .ability = action == ACTION_ATTACK || action == ACTION_ABILITY ? cast->ability : NULL,
        .item = action == ACTION_ITEM ? command->item : NULL,
        .tech = action == ACTION_TECH ? command->tech : NULL,
        .to = cast->target,
        .amount = cast->ability->mp_cost,
        .unit_count = (uint8_t)cast->partner_count,
    };
    memcpy(event.units, cast->partners, event.unit_count);
    resolver_emit(resolver, &event);
}

void action_perform(struct resolver *resolver, const struct battle_command *command,
                    struct cast *cast)
{
    cast_perform(resolver, cast);
    struct occasion occasion = {cast->user, BATTLE_NO_UNIT, cast->ability};
    if (cast->ability->mp_cost > 0)
        moment_note(resolver, MOMENT_SPEND, occasion);
    if (command->action == ACTION_ITEM)
        moment_note(resolver, MOMENT_ITEM, occasion);
}

static void use_ability(struct resolver *resolver, const struct battle_command *command)
{
    const struct battle *battle = resolver->battle;
    struct cast cast = cast_of_command(battle, command);
    announce_cast(resolver, command, &cast);
    if (command->action == ACTION_ABILITY && cast.ability->delayed) {
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_MARKED,
                                                       .unit = cast.user,
                                                       .ability = cast.ability,
                                                       .from = cast.from,
                                                       .to = cast.target});
        return;
    }
    action_perform(resolver, command, &cast);
    action_settle(resolver);
    answer_with_counters(resolver, &cast);
    if (battle->units[cast.user].turn.open && cast_earns_one_more(battle, &cast))
        resolver_give_one_more(resolver, cast.user);
}

static void flee(struct resolver *resolver, uint8_t unit)
{
    int chance = battle_flee_chance(resolver->battle, unit);
    if (resolver_chance(resolver, ROLL_FLEE, chance)) {
        resolver_announce(resolver, EVENT_FLED, unit);
    } else {
        resolver_emit(resolver, &(struct battle_event){
                                    .type = EVENT_FLEE_FAILED, .unit = unit, .amount = chance});
    }
}

static void pass_baton(struct resolver *resolver, uint8_t unit, uint8_t ally)
{
    const struct battle_unit *taker = &resolver->battle->units[ally];
    int movement = taker->turn.open ? 0 : lesser(BATON_MOVE, taker->stats.move);
    resolver_emit(resolver,
                  &(struct battle_event){
                      .type = EVENT_BATON_TAKEN, .unit = ally, .source = unit, .amount = movement});
    moment_note(resolver, MOMENT_PASS, (struct occasion){unit, ally, NULL});
    moment_note(resolver, MOMENT_BATON, (struct occasion){ally, unit, NULL});
}

void action_resolve(struct resolver *resolver, const struct battle_command *command)
{
    uint8_t unit = (uint8_t)command->unit;
    if (battle_command_ability(resolver->battle, command)) {
        use_ability(resolver, command);
        action_settle(resolver);
        return;
    }
    const struct battle *battle = resolver->battle;
    bool passes = command->action == ACTION_PASS;
    resolver_emit(resolver,
                  &(struct battle_event){.type = EVENT_ACTED,
                                         .unit = unit,
                                         .action = command->action,
                                         .to = passes ? command->target : battle->units[unit].at});
    if (passes)
        pass_baton(resolver, unit, battle_unit_at(battle, command->target));
    if (command->action == ACTION_FLEE)
        flee(resolver, unit);
    if (command->action == ACTION_DEFEND || command->action == ACTION_LINK)
        moment_note_alone(resolver, command->action == ACTION_LINK ? MOMENT_LINK : MOMENT_GUARD,
                          unit);
    action_settle(resolver);
}
