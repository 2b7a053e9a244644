/* The steps from which every command is resolved: harm, healing, statuses and travel. */
#include "common/rules/battle/resolver.h"

#include "common/rules/battle/apply.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/numbers.h"

void resolver_emit(struct resolver *resolver, const struct battle_event *event)
{
    apply_event(resolver->battle, event);
    if (resolver->sink)
        resolver->sink->receive(resolver->sink->context, resolver->battle, event);
}

void resolver_announce(struct resolver *resolver, enum event_type type, uint8_t unit)
{
    resolver_emit(resolver, &(struct battle_event){.type = type, .unit = unit});
}

void resolver_give_one_more(struct resolver *resolver, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    if (!unit_may_have_one_more(unit) ||
        battle_fighter_count(resolver->battle, 1 - unit->side) == 0)
        return;
    resolver_announce(resolver, EVENT_ONE_MORE, id);
    moment_note_alone(resolver, MOMENT_ONE_MORE, id);
}

bool resolver_chance(struct resolver *resolver, enum roll_kind kind, int percent)
{
    if (resolver->battle->setup->no_luck || percent <= 0 || percent >= 100)
        return percent >= EVEN_CHANCE;
    return resolver->dice.roll(resolver->dice.context, kind, 100) < percent;
}

static bool are_foes(const struct battle *battle, uint8_t unit, uint8_t source)
{
    return source != BATTLE_NO_UNIT && battle->units[source].side != battle->units[unit].side;
}

static void note_damage(struct resolver *resolver, const struct battle_event *event)
{
    struct occasion of_source = {event->source, event->unit, NULL};
    bool is_by_foe = are_foes(resolver->battle, event->unit, event->source);
    if (is_by_foe && event->cause == CAUSE_COLLISION)
        moment_note(resolver, MOMENT_CRASH, of_source);
    if (event->left > 0)
        return;
    if (is_by_foe)
        moment_note(resolver, MOMENT_KNOCKOUT, of_source);
    moment_note_alone(resolver, MOMENT_FALL, event->unit);
    moment_note_for_allies(resolver, MOMENT_ALLY_FALL,
                           (struct occasion){event->unit, event->unit, NULL});
}

int resolver_damage(struct resolver *resolver, struct battle_event event)
{
    const struct battle_unit *unit = &resolver->battle->units[event.unit];
    int lost = lesser(event.amount, unit->hp);
    event.type = EVENT_DAMAGED;
    event.left = unit->hp - lost;
    resolver_emit(resolver, &event);
    if (lost > 0)
        note_damage(resolver, &event);
    bool jolted = event.cause == CAUSE_HIT || event.cause == CAUSE_COLLISION;
    for (int i = unit->status_count - 1; jolted && unit->hp > 0 && i >= 0; i--)
        if (unit->statuses[i]->ends_when_hit)
            resolver_remove_status(resolver, event.unit, unit->statuses[i], CAUSE_HIT);
    return lost;
}

int resolver_heal(struct resolver *resolver, struct battle_event event)
{
    const struct battle_unit *unit = &resolver->battle->units[event.unit];
    event.type = EVENT_HEALED;
    event.amount = lesser(event.amount, unit->stats.hp - unit->hp);
    event.left = unit->hp + event.amount;
    /* A heal that somebody chose is reported even when it is wasted. */
    bool chosen = event.cause == CAUSE_HIT || event.cause == CAUSE_EFFECT;
    if (unit->hp == 0 || (event.amount == 0 && !chosen))
        return 0;
    resolver_emit(resolver, &event);
    return event.amount;
}

static bool resists(const struct battle_unit *unit, const struct status *status)
{
    const struct traits *traits = &unit->sheet->traits;
    return (status->harmful && traits->status_ward) || (status->skips_turn && traits->boss) ||
           !unit_has_room_for(unit, status);
}

void resolver_add_status(struct resolver *resolver, uint8_t unit, uint8_t source,
                         const struct status *status, int turns)
{
    const struct battle_unit *bearer = &resolver->battle->units[unit];
    struct battle_event event = {.type = EVENT_STATUS_RESISTED, .unit = unit, .status = status};
    if (!resists(bearer, status)) {
        int index = unit_find_status(bearer, status);
        event.type = EVENT_STATUS_ADDED;
        event.source = source;
        event.amount = clamp(turns, index < 0 ? 1 : bearer->status_turns[index], STATUS_MAX_TURNS);
    }
    resolver_emit(resolver, &event);
    if (event.type == EVENT_STATUS_ADDED && are_foes(resolver->battle, unit, source))
        moment_note(resolver, MOMENT_AFFLICT, (struct occasion){source, unit, NULL});
}

void resolver_remove_status(struct resolver *resolver, uint8_t unit, const struct status *status,
                            enum event_cause cause)
{
    resolver_emit(resolver, &(struct battle_event){.type = EVENT_STATUS_REMOVED,
                                                   .unit = unit,
                                                   .status = status,
                                                   .cause = cause});
}

void resolver_suffer_terrain(struct resolver *resolver, uint8_t unit, uint8_t source,
                             struct tile tile)
{
    const struct battle_unit *victim = &resolver->battle->units[unit];
    const struct terrain *terrain = map_terrain(&resolver->battle->map, tile);
    if (victim->sheet->traits.hazard_proof)
        return;
    if (victim->hp > 0 && toll_is_set(terrain->damage)) {
        resolver_damage(resolver,
                        (struct battle_event){.unit = unit,
                                              .source = source,
                                              .cause = CAUSE_HAZARD,
                                              .terrain = terrain,
                                              .amount = toll_amount(terrain->damage, victim)});
    }
    if (victim->hp > 0 && terrain->status) {
        resolver_add_status(resolver, unit, BATTLE_NO_UNIT, terrain->status,
                            terrain->status->turns);
    }
}

void resolver_travel(struct resolver *resolver, uint8_t unit, uint8_t source,
                     enum motion_kind motion, const struct path *path, int cost)
{
    resolver_emit(resolver, &(struct battle_event){.type = EVENT_MOVED,
                                                   .unit = unit,
                                                   .motion = motion,
                                                   .from = resolver->battle->units[unit].at,
                                                   .to = path->tiles[path->length - 1],
                                                   .path = *path,
                                                   .amount = cost});
    for (int i = 0; i < path->length; i++)
        resolver_suffer_terrain(resolver, unit, source, path->tiles[i]);
}

void resolver_jump(struct resolver *resolver, uint8_t unit, enum motion_kind motion, struct tile to)
{
    resolver_emit(resolver, &(struct battle_event){.type = EVENT_MOVED,
                                                   .unit = unit,
                                                   .motion = motion,
                                                   .from = resolver->battle->units[unit].at,
                                                   .to = to});
}
