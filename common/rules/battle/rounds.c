/* Scores a round, brings reinforcements in, and puts the next round in order. */
#include "common/rules/battle/rounds.h"

#include "common/rules/battle/action.h"
#include "common/rules/battle/apply.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/shoves.h"
#include "common/rules/battle/turns.h"

/* Those who have taken aim go last, so that everyone can answer a mark and it still lands every
 * round. A ward waits to see what the fighters make of the marks. */
static int tier_of(const struct battle_unit *unit)
{
    return unit->mark.ability ? 0 : unit->part == PART_WARD ? 1 : 2;
}

/* Higher goes first. Ties go to the faster, and then to a side that changes with each round. */
static int64_t roll_precedence(struct resolver *resolver, const struct battle_unit *unit)
{
    const struct battle_setup *setup = resolver->battle->setup;
    const int64_t digit = INT64_C(2) * UNIT_MAX_STAT;
    int speed = unit->stats.speed;
    bool first_side = unit->side == setup->first_side;
    if (setup->pace == PACE_SIDES)
        return (first_side * digit + (unit->part != PART_WARD)) * digit + speed;
    int roll = setup->no_luck ? 0
                              : resolver->dice.roll(resolver->dice.context, ROLL_INITIATIVE,
                                                    INITIATIVE_MAX_ROLL + 1);
    bool favoured = first_side == (resolver->battle->round % 2 == 0);
    return ((tier_of(unit) * digit + speed + roll) * digit + speed) * 2 + favoured;
}

static void order_round(struct resolver *resolver, struct battle_event *event)
{
    const struct battle *battle = resolver->battle;
    int64_t precedences[BATTLE_MAX_UNITS];
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        if (!unit_takes_turns(&battle->units[id]))
            continue;
        int64_t precedence = roll_precedence(resolver, &battle->units[id]);
        int place = event->unit_count++;
        for (; place > 0 && precedences[place - 1] < precedence; place--) {
            precedences[place] = precedences[place - 1];
            event->units[place] = event->units[place - 1];
        }
        precedences[place] = precedence;
        event->units[place] = id;
    }
}

/* Whoever stands on a newcomer's tile keeps it out for a round, and is bruised for it. */
static void admit(struct resolver *resolver, uint8_t id)
{
    const struct battle *battle = resolver->battle;
    struct tile tile = battle->units[id].at;
    uint8_t blocker = battle_unit_at(battle, tile);
    if (blocker != BATTLE_NO_UNIT) {
        resolver_emit(resolver,
                      &(struct battle_event){.type = EVENT_BARRED, .unit = blocker, .source = id});
        shove_bruise(resolver, blocker, BATTLE_NO_UNIT);
    } else if (tile_set_has(battle->map.floor, tile)) {
        resolver_emit(resolver,
                      &(struct battle_event){.type = EVENT_ARRIVED, .unit = id, .to = tile});
    }
}

static void score_round(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    int holder =
        battle->setup->objective.kind == OBJECTIVE_HOLD ? objective_holder(battle) : BATTLE_NO_SIDE;
    if (holder != BATTLE_NO_SIDE)
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_HELD, .amount = holder});
    int winner = objective_winner_of_round(battle);
    if (winner != BATTLE_NO_SIDE)
        turns_end_battle(resolver, ENDING_OBJECTIVE, winner);
    else if (battle->round >= battle->setup->round_limit)
        turns_end_battle(resolver, ENDING_ROUND_LIMIT, BATTLE_NO_SIDE);
}

void rounds_turn_over(struct resolver *resolver)
{
    const struct battle *battle = resolver->battle;
    if (!battle_is_placing(battle))
        score_round(resolver);
    if (battle_is_over(battle))
        return;
    for (uint8_t id = 0; id < battle->unit_count; id++)
        if (battle_is_due(battle, id))
            admit(resolver, id);
    action_settle(resolver);
    struct battle_event event = {.type = EVENT_ROUND_STARTED, .amount = battle->round + 1};
    if (!pace_uses_gauges(battle->setup->pace))
        order_round(resolver, &event);
    resolver_emit(resolver, &event);
    for (int id = 0; battle->round == 1 && id < battle->unit_count; id++) {
        moment_note_alone(resolver, MOMENT_START, id);
        action_settle(resolver);
    }
}
