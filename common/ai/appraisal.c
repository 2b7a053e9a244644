/* Sizes up each unit: what it could do to each foe, and what its turns are worth. */
#include "common/ai/appraisal.h"

#include "common/ai/weights.h"
#include "common/rules/battle/damage.h"

enum {
    IMPATIENT_ROUNDS = 30
};

int expected_damage(const struct battle *battle, int user, const struct ability *ability,
                    int target)
{
    int total = 0;
    for (int index = 0; index < ability->effect_count; index++) {
        const struct effect *effect = &ability->effects[index];
        if (effect->kind == EFFECT_DAMAGE && !effect->on_user) {
            struct damage_working working = damage_prepare(battle, user, ability, effect, target);
            working.hit_percent = 100;
            int amount = damage_amount(&working) * greater(effect->hits, 1);
            total += working.power < 0 ? -amount : amount;
        }
    }
    if (total > 0)
        total = percent_of(total, battle_hit_chance(battle, user, ability, target));
    return greater(lesser(total, BATTLE_MAX_AMOUNT), -BATTLE_MAX_AMOUNT);
}

bool strikes_weakness(const struct ability *ability, const struct battle_unit *target)
{
    return ability->element && !target->sheet->traits.no_weakness &&
           element_percent(ability->element, unit_element(target)) > 100 &&
           ability_find_effect(ability, EFFECT_DAMAGE);
}

bool ability_needs_sight(const struct ability *ability)
{
    return ability->area == AREA_LINE || ability->area == AREA_CONE || ability->area == AREA_VIEW;
}

bool ability_depends_on_direction(const struct ability *ability)
{
    return ability_needs_sight(ability) || ability->area == AREA_ROW ||
           ability_find_effect(ability, EFFECT_PUSH) || ability_find_effect(ability, EFFECT_PULL);
}

int ability_reach(const struct ability *ability)
{
    if (ability->area == AREA_FIELD)
        return ABILITY_MAX_RANGE;
    if (ability_needs_sight(ability))
        return ability->area_size;
    int spread = ability->area == AREA_ROW ? 0 : ability->area_size;
    return (ability->aim == AIM_SELF ? 0 : ability->max_range) + spread;
}

/* Notes an ability's strikes on each foe, and returns its output: its damage in a typical turn. */
static int size_up_ability(struct appraisal *appraisal, int user, const struct ability *ability)
{
    const struct battle *battle = appraisal->battle;
    const struct battle_unit *self = &battle->units[user];
    if (ability->affects == AFFECTS_ALLIES)
        return percent_of(-expected_damage(battle, user, ability, user), WEIGHT_HEALING);
    int range = ability_reach(ability);
    int total = 0;
    int most = 0;
    int foes = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *foe = &battle->units[id];
        if (foe->side == self->side || !unit_is_fighter(foe))
            continue;
        int damage = expected_damage(battle, user, ability, id);
        if (damage <= 0)
            return 0;
        damage *= ability == self->sheet->attack && self->sheet->traits.double_strike ? 2 : 1;
        damage += strikes_weakness(ability, foe) ? percent_of(damage, WEIGHT_ONE_MORE) : 0;
        struct menace *menace = &appraisal->menaces[user][id];
        if (damage > menace->hardest.damage && !ability->delayed)
            menace->hardest = (struct strike){damage, range};
        if (!ability->delayed &&
            (range > menace->farthest.range ||
             (range == menace->farthest.range && damage > menace->farthest.damage)))
            menace->farthest = (struct strike){damage, range};
        total += damage;
        most = greater(most, damage);
        foes++;
    }
    int typical =
        percent_of((total / greater(foes, 1) + most) / 2, ability->delayed ? WEIGHT_MARKED : 100);
    return ability->area != AREA_SINGLE && foes > 1 ? percent_of(typical, WEIGHT_AREA) : typical;
}

struct output {
    int best;
    int free; /* with no MP */
};

static struct output size_up_unit(struct appraisal *appraisal, int id)
{
    const struct battle_unit *unit = &appraisal->battle->units[id];
    for (int foe = 0; foe < appraisal->battle->unit_count; foe++)
        appraisal->menaces[id][foe] = (struct menace){0};
    struct output output = {1, 1};
    bool only_marks = unit_only_marks(unit);
    int count = 0;
    const struct ability *const *abilities = unit_abilities(unit, &count);
    for (int index = -1; index < count; index++) {
        const struct ability *ability = index < 0 ? unit->sheet->attack : abilities[index];
        if (ability->mp_cost > unit->mp || ability->delayed != only_marks)
            continue;
        int amount = size_up_ability(appraisal, id, ability);
        if (amount > output.best) {
            output.best = amount;
            appraisal->units[id].prefers_magic = ability->type == ABILITY_MAGICAL;
        }
        if (amount > 0 && ability->affects != AFFECTS_ALLIES)
            appraisal->units[id].range =
                greater(appraisal->units[id].range, ability_reach(ability));
        output.free = ability->mp_cost == 0 ? greater(output.free, amount) : output.free;
    }
    return output;
}

/* A side's points are spread over its HP and over its output, so damage earns about twice. */
static int points_for_hurting(const struct appraisal *appraisal, int side, int damage)
{
    int hp = appraisal->side_hp[side];
    return (int)((int64_t)lesser(damage, hp / 2 + 1) * 2 * SIDE_POINTS / hp);
}

void appraise_battle(const struct battle *battle, int walker, struct appraisal *appraisal)
{
    if (!tile_set_is_empty(battle->setup->objective.tiles))
        measure_steps(&battle->map, battle->setup->objective.tiles, appraisal->steps_to_goal);
    struct omens omens;
    omens_read(battle, walker, &omens);
    appraisal->battle = battle;
    appraisal->aggression =
        WEIGHT_AGGRESSION + WEIGHT_IMPATIENCE * lesser(battle->round, IMPATIENT_ROUNDS);
    struct output outputs[BATTLE_MAX_UNITS];
    int side_output[BATTLE_SIDES] = {1, 1};
    int standing[BATTLE_SIDES] = {0};
    appraisal->side_hp[0] = appraisal->side_hp[1] = 1;
    for (int id = 0; id < BATTLE_MAX_UNITS; id++)
        appraisal->units[id] = (struct unit_appraisal){.presence = SIDE_POINTS / 5};
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit_is_fighter(unit)) {
            outputs[id] = size_up_unit(appraisal, id);
            side_output[unit->side] += outputs[id].best;
            appraisal->side_hp[unit->side] += (unit->hp + unit->stats.hp) / 2;
            standing[unit->side]++;
        }
    }
    /* Foes that are yet to come count too, or the last one on the field would seem worth a ward. */
    for (int id = 0; id < battle->unit_count; id++) {
        if (battle->units[id].condition == UNIT_COMING) {
            appraisal->side_hp[1] += battle->units[id].stats.hp / 2;
            side_output[1] += side_output[1] / (2 * ++standing[1]);
        }
    }
    for (int id = 0; id < battle->unit_count; id++) {
        int side = battle->units[id].side;
        struct unit_appraisal *unit = &appraisal->units[id];
        unit->presence = SIDE_POINTS / (standing[side] + 1);
        if (unit_is_fighter(&battle->units[id])) {
            unit->presence = (int)((int64_t)percent_of(SIDE_POINTS, WEIGHT_PRESENCE) *
                                   outputs[id].best / side_output[side]);
            unit->turn = points_for_hurting(appraisal, 1 - side, outputs[id].best);
            unit->free_turn = points_for_hurting(appraisal, 1 - side, outputs[id].free);
            unit->incoming = lesser(side_output[1 - side] / standing[side], UNIT_MAX_STAT);
        }
        unit->body = appraise_body(appraisal, battle, &omens, id);
        unit->statuses = appraise_statuses(appraisal, battle, id);
    }
}
