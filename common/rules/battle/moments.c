/* Keeps the list of knacks that are due, and performs them in turn. */
#include "common/rules/battle/moments.h"

#include "common/rules/battle/cast.h"
#include "common/rules/battle/numbers.h"

static bool aims_at_other(const struct knack *knack)
{
    return knack->ability.effect_count > 0 && knack->ability.aim != AIM_SELF;
}

/* A knack is listed once, however many moments there are. It stays listed after it has answered,
 * which is what keeps it from answering again. */
static void list_as_due(struct resolver *resolver, struct occasion occasion, int index)
{
    uint32_t other = occasion.other == BATTLE_NO_UNIT ? 0 : unit_bit(occasion.other);
    for (int place = 0; place < resolver->due_count; place++) {
        struct due_knack *due = &resolver->due[place];
        if (due->bearer == occasion.bearer && due->index == index) {
            due->others |= other;
            return;
        }
    }
    if (resolver->due_count < RESOLVER_MAX_DUE)
        resolver->due[resolver->due_count++] =
            (struct due_knack){(uint8_t)occasion.bearer, (uint8_t)index, other};
}

void moment_note(struct resolver *resolver, enum knack_moment moment, struct occasion occasion)
{
    const struct battle *battle = resolver->battle;
    const struct unit_sheet *sheet = battle->units[occasion.bearer].sheet;
    if (occasion.other != BATTLE_NO_UNIT && battle->units[occasion.other].sheet->traits.thing)
        return;
    for (int index = 0; index < sheet->knack_count; index++) {
        const struct knack *knack = sheet->knacks[index];
        if (knack->when == moment && knack_condition_holds(battle, &knack->condition, occasion))
            list_as_due(resolver, occasion, index);
    }
}

void moment_note_alone(struct resolver *resolver, enum knack_moment moment, int bearer)
{
    moment_note(resolver, moment, (struct occasion){bearer, BATTLE_NO_UNIT, NULL});
}

void moment_note_for_allies(struct resolver *resolver, enum knack_moment moment,
                            struct occasion occasion)
{
    const struct battle *battle = resolver->battle;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *ally = &battle->units[id];
        if (ally->sheet->knack_count > 0 && id != occasion.bearer &&
            ally->side == battle->units[occasion.bearer].side)
            moment_note(resolver, moment, (struct occasion){id, occasion.other, occasion.ability});
    }
}

static bool can_answer(const struct battle_unit *bearer, int index)
{
    bool is_falling = bearer->hp == 0;
    return unit_is_standing(bearer) && !unit_has_spent_knack(bearer, index) &&
           (bearer->sheet->knacks[index]->when == MOMENT_FALL ||
            (!is_falling && !unit_disabled_by(bearer)));
}

/* One that is about to fall is past help and past harm, but its tile can still be a blast's centre.
 */
static bool can_reach(const struct battle_unit *bearer, const struct ability *ability,
                      const struct battle_unit *other)
{
    int distance = tile_distance(bearer->at, other->at);
    bool is_worth_it = other->hp > 0 || ability->area != AREA_SINGLE ||
                       ability_find_effect(ability, EFFECT_TERRAIN);
    return is_worth_it && distance >= ability->min_range && distance <= ability->max_range;
}

/* One that only refills has nothing to say to a unit that is full. */
static bool is_wasted_on(const struct ability *ability, const struct battle_unit *unit)
{
    FOR_EACH (effect, effect, ability->effects, ability->effect_count) {
        bool is_full = effect->kind == EFFECT_HP
                           ? unit->hp == unit->stats.hp
                           : effect->kind == EFFECT_MP && unit->mp == unit->stats.mp;
        if (!is_full || effect->amount < 0 || effect->percent < 0 || ability->area != AREA_SINGLE)
            return false;
    }
    return true;
}

static void answer(struct resolver *resolver, uint8_t id, const struct knack *knack,
                   struct tile target)
{
    const struct battle *battle = resolver->battle;
    const struct battle_unit *bearer = &battle->units[id];
    const struct unit_turn *turn = &bearer->turn;
    int move =
        turn->open ? lesser(knack->move, UNIT_MAX_MOVE - turn->move_left - turn->undo_refund) : 0;
    bool one_more = knack->one_more && turn->open && unit_may_have_one_more(bearer);
    bool is_idle = !aims_at_other(knack) && is_wasted_on(&knack->ability, bearer);
    if (is_idle && move == 0 && !one_more)
        return;
    resolver_emit(
        resolver,
        &(struct battle_event){
            .type = EVENT_KNACK, .unit = id, .knack = knack, .to = target, .amount = move});
    cast_perform(resolver,
                 &(struct cast){
                     .user = id, .ability = &knack->ability, .from = bearer->at, .target = target});
    if (one_more && turn->open)
        resolver_give_one_more(resolver, id);
}

static void answer_due(struct resolver *resolver, struct due_knack due)
{
    const struct battle *battle = resolver->battle;
    const struct battle_unit *bearer = &battle->units[due.bearer];
    /* A summon that has gone may have left its id to another. */
    if (due.index >= bearer->sheet->knack_count || !can_answer(bearer, due.index))
        return;
    const struct knack *knack = bearer->sheet->knacks[due.index];
    if (!aims_at_other(knack))
        answer(resolver, due.bearer, knack, bearer->at);
    for (int id = 0; aims_at_other(knack) && id < battle->unit_count; id++)
        if ((due.others & unit_bit(id)) != 0 && unit_is_standing(bearer) &&
            can_reach(bearer, &knack->ability, &battle->units[id]))
            answer(resolver, due.bearer, knack, battle->units[id].at);
}

void moments_answer(struct resolver *resolver)
{
    while (resolver->answered_count < resolver->due_count)
        answer_due(resolver, resolver->due[resolver->answered_count++]);
}
