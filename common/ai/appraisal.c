/* Sizes up each unit, and puts a price on HP, MP and statuses. */
#include "common/ai/appraisal.h"

#include "common/ai/weights.h"
#include "common/rules/battle/damage.h"
#include "common/rules/battle/targeting.h"

enum {
    MAX_POINTS = 20 * SIDE_POINTS, /* of any one term, so that sums of them fit an int */
    STATUS_HORIZON_TURNS = 4,
    IMPATIENT_ROUNDS = 30,
};

static int bounded(int64_t points)
{
    return points > MAX_POINTS ? MAX_POINTS : points < -MAX_POINTS ? -MAX_POINTS : (int)points;
}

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
    if (total > 0) {
        total = percent_of(total, battle_hit_chance(battle, user, ability, target));
    }
    return greater(lesser(total, BATTLE_MAX_AMOUNT), -BATTLE_MAX_AMOUNT);
}

bool strikes_weakness(const struct ability *ability, const struct battle_unit *target)
{
    return ability->element && !target->sheet->traits.no_weakness &&
           element_percent(ability->element, unit_element(target)) > 100 &&
           ability_find_effect(ability, EFFECT_DAMAGE);
}

/* Sizing up */

static int strike_range(const struct ability *ability)
{
    if (ability->area == AREA_FIELD) {
        return ABILITY_MAX_RANGE;
    }
    if (ability->area == AREA_LINE || ability->area == AREA_CONE) {
        return ability->area_size;
    }
    int spread = ability->area == AREA_ROW ? 0 : ability->area_size;
    return (ability->aim == AIM_SELF ? 0 : ability->max_range) + spread;
}

/* Notes an ability's strikes on each foe, and returns its output: its damage in a typical turn. */
static int size_up_ability(struct appraisal *appraisal, int user, const struct ability *ability)
{
    const struct battle *battle = appraisal->battle;
    const struct battle_unit *self = &battle->units[user];
    if (ability->affects == AFFECTS_ALLIES) {
        return percent_of(-expected_damage(battle, user, ability, user), WEIGHT_HEALING);
    }
    int range = strike_range(ability);
    int total = 0;
    int most = 0;
    int foes = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *foe = &battle->units[id];
        if (foe->side == self->side || !unit_is_standing(foe)) {
            continue;
        }
        int damage = expected_damage(battle, user, ability, id);
        if (damage <= 0) {
            return 0;
        }
        damage *= ability == self->sheet->attack && self->sheet->traits.double_strike ? 2 : 1;
        damage += strikes_weakness(ability, foe) ? percent_of(damage, WEIGHT_ONE_MORE) : 0;
        struct menace *menace = &appraisal->menaces[user][id];
        if (damage > menace->hardest.damage) {
            menace->hardest = (struct strike){damage, range};
        }
        if (range > menace->farthest.range ||
            (range == menace->farthest.range && damage > menace->farthest.damage)) {
            menace->farthest = (struct strike){damage, range};
        }
        total += damage;
        most = greater(most, damage);
        foes++;
    }
    int typical = (total / greater(foes, 1) + most) / 2;
    return ability->area != AREA_SINGLE && foes > 1 ? percent_of(typical, WEIGHT_AREA) : typical;
}

struct output {
    int best;
    int free; /* with no MP */
};

static struct output size_up_unit(struct appraisal *appraisal, int id)
{
    const struct battle_unit *unit = &appraisal->battle->units[id];
    for (int foe = 0; foe < appraisal->battle->unit_count; foe++) {
        appraisal->menaces[id][foe] = (struct menace){0};
    }
    struct output output = {1, 1};
    int count = 0;
    const struct ability *const *abilities = unit_abilities(unit, &count);
    for (int index = -1; index < count; index++) {
        const struct ability *ability = index < 0 ? unit->sheet->attack : abilities[index];
        if (ability->mp_cost > unit->mp || ability->delayed) {
            continue;
        }
        int amount = size_up_ability(appraisal, id, ability);
        if (amount > output.best) {
            output.best = amount;
            appraisal->units[id].prefers_magic = ability->type == ABILITY_MAGICAL;
        }
        if (amount > 0 && ability->affects != AFFECTS_ALLIES) {
            appraisal->units[id].range = greater(appraisal->units[id].range, strike_range(ability));
        }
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

void appraise_battle(const struct battle *battle, struct appraisal *appraisal)
{
    appraisal->battle = battle;
    appraisal->aggression =
        WEIGHT_AGGRESSION + WEIGHT_IMPATIENCE * lesser(battle->round, IMPATIENT_ROUNDS);
    struct output outputs[BATTLE_MAX_UNITS];
    int side_output[BATTLE_SIDES] = {1, 1};
    int standing[BATTLE_SIDES] = {0};
    appraisal->side_hp[0] = appraisal->side_hp[1] = 1;
    for (int id = 0; id < BATTLE_MAX_UNITS; id++) {
        appraisal->units[id] = (struct unit_appraisal){.presence = SIDE_POINTS / 5};
    }
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (unit_is_standing(unit)) {
            outputs[id] = size_up_unit(appraisal, id);
            side_output[unit->side] += outputs[id].best;
            appraisal->side_hp[unit->side] += (unit->hp + unit->stats.hp) / 2;
            standing[unit->side]++;
        }
    }
    for (int id = 0; id < battle->unit_count; id++) {
        int side = battle->units[id].side;
        struct unit_appraisal *unit = &appraisal->units[id];
        if (!unit_is_standing(&battle->units[id])) {
            unit->presence = SIDE_POINTS / (standing[side] + 1);
            continue;
        }
        unit->presence = (int)((int64_t)percent_of(SIDE_POINTS, WEIGHT_PRESENCE) *
                               outputs[id].best / side_output[side]);
        unit->turn = points_for_hurting(appraisal, 1 - side, outputs[id].best);
        unit->free_turn = points_for_hurting(appraisal, 1 - side, outputs[id].free);
        unit->incoming = lesser(side_output[1 - side] / standing[side], UNIT_MAX_STAT);
        unit->body = appraise_body(appraisal, battle, id);
        unit->statuses = appraise_statuses(appraisal, battle, id);
    }
}

/* Prices */

/* The part of `whole` that `amount` of `full` is worth, when the last of it is worth the most. */
static int diminishing(int whole, int amount, int full)
{
    return (int)((int64_t)whole * amount * (2 * full - amount) / ((int64_t)full * full));
}

static int appraise_hp(const struct appraisal *appraisal, const struct battle_unit *unit, int id,
                       int hp)
{
    if (hp <= 0) {
        return 0;
    }
    int presence = appraisal->units[id].presence;
    int alive = percent_of(presence, WEIGHT_ALIVE);
    hp = lesser(hp, unit->stats.hp);
    return bounded(hp * SIDE_POINTS / appraisal->side_hp[unit->side]) + alive +
           diminishing(presence - alive, hp, unit->stats.hp);
}

int appraise_damage(const struct appraisal *appraisal, int unit, int damage)
{
    const struct battle_unit *now = &appraisal->battle->units[unit];
    return appraise_hp(appraisal, now, unit, now->hp) -
           appraise_hp(appraisal, now, unit, now->hp - damage);
}

int hazard_damage(const struct terrain *terrain, const struct battle_unit *unit)
{
    int damage = toll_amount(terrain->damage, unit);
    if (terrain->status && terrain->status->harmful) {
        damage += greater(2 * toll_amount(terrain->status->damage, unit), unit->stats.hp / 10);
    }
    return damage;
}

bool mark_threatens(const struct battle *battle, int striker, int unit)
{
    const struct ability *ability = battle->units[striker].mark.ability;
    return ability && striker != unit &&
           (ability->affects == AFFECTS_ALL ||
            (ability->affects == AFFECTS_FOES &&
             battle->units[striker].side != battle->units[unit].side));
}

/* What hazards and marked attacks will do to the unit if it stays where it is. */
static int ground_damage(const struct battle *battle, int id)
{
    const struct battle_unit *unit = &battle->units[id];
    int damage = 0;
    if (tile_set_has(battle->map.hazards, unit->at)) {
        damage = hazard_damage(map_terrain(&battle->map, unit->at), unit);
    }
    for (int striker = 0; striker < battle->unit_count; striker++) {
        const struct unit_mark *mark = &battle->units[striker].mark;
        if (mark_threatens(battle, striker, id) &&
            tile_set_has(battle_area(battle, mark->from, mark->ability, mark->target), unit->at)) {
            damage +=
                percent_of(expected_damage(battle, striker, mark->ability, id), WEIGHT_DODGEABLE);
        }
    }
    return damage;
}

int appraise_body(const struct appraisal *appraisal, const struct battle *future, int unit)
{
    const struct battle_unit *body = &future->units[unit];
    if (!unit_is_standing(body)) {
        return 0;
    }
    int hp = body->hp - (body->turn.open ? 0 : ground_damage(future, unit));
    int points = appraise_hp(appraisal, body, unit, greater(hp, 1));
    if (body->stats.mp > 0) {
        points += diminishing(percent_of(appraisal->units[unit].turn, WEIGHT_MP), body->mp,
                              body->stats.mp);
    }
    if (body->sheet->traits.revive && !body->revive_spent) {
        points +=
            appraise_hp(appraisal, body, unit, percent_of(body->stats.hp, RING_REVIVE_HP_PERCENT));
    }
    return points;
}

/* By how many percent a status changes one of a unit's stats. */
static int stat_shift(const struct status *status, const struct battle_unit *unit,
                      enum stat_kind stat)
{
    int shift = status->stat_percent.of[stat] +
                100 * status->stat_change.of[stat] / greater(unit->sheet->stats.of[stat], 1);
    return greater(lesser(shift, 200), -100);
}

/* The share of a turn that a status adds to each of its bearer's, in percent. */
static int output_shift(const struct appraisal *appraisal, int id, const struct status *status)
{
    const struct battle_unit *unit = &appraisal->battle->units[id];
    enum battle_pace pace = appraisal->battle->setup->pace;
    int shift = stat_shift(status, unit, appraisal->units[id].prefers_magic ? STAT_MA : STAT_PA);
    shift += stat_shift(status, unit, STAT_SPEED) / (pace >= PACE_GAUGE ? 1 : 5);
    shift += stat_shift(status, unit, STAT_MOVE) / 4;
    shift += percent_of(unit->sheet->stats.luck, stat_shift(status, unit, STAT_LUCK)) / 2;
    shift -= status->miss_percent + (status->taunts ? WEIGHT_TAUNT : 0);
    return greater(shift, -100);
}

static int appraise_status_turn(const struct appraisal *appraisal, int id,
                                const struct status *status)
{
    const struct battle_unit *unit = &appraisal->battle->units[id];
    const struct unit_appraisal *worth = &appraisal->units[id];
    int points = percent_of(worth->turn, output_shift(appraisal, id, status));
    points += status->counters ? percent_of(worth->free_turn, WEIGHT_COUNTER) : 0;
    if (status->skips_turn && !unit->sheet->traits.boss) {
        points = -worth->turn;
    } else if (status->silences) {
        points -= worth->turn - worth->free_turn;
    }
    int armor = percent_of(unit->sheet->stats.defense, stat_shift(status, unit, STAT_DEFENSE)) / 2;
    int hp = percent_of(worth->incoming, status->evasion_percent - status->damage_taken_percent) +
             armor +
             lesser(toll_amount(status->healing, unit), unit->stats.hp - unit->hp + armor / 2 + 1) -
             toll_amount(status->damage, unit);
    hp = greater(lesser(hp, unit->stats.hp / 2), -unit->hp / 2);
    return bounded(points + (int64_t)hp * 3 * SIDE_POINTS / 2 / appraisal->side_hp[unit->side]);
}

int appraise_status(const struct appraisal *appraisal, int unit, const struct status *status,
                    int turns)
{
    int each = appraise_status_turn(appraisal, unit, status);
    int points = 0;
    turns = lesser(turns, status->ends_when_hit ? 2 : STATUS_HORIZON_TURNS);
    for (int turn = 0; turn < turns; turn++) {
        points += each;
        each = percent_of(each, WEIGHT_NEXT_TURN);
    }
    return points;
}

int appraise_statuses(const struct appraisal *appraisal, const struct battle *future, int unit)
{
    const struct battle_unit *bearer = &future->units[unit];
    if (unit >= appraisal->battle->unit_count) {
        return 0;
    }
    int points = 0;
    for (int index = 0; index < bearer->status_count; index++) {
        points +=
            appraise_status(appraisal, unit, bearer->statuses[index], bearer->status_turns[index]);
    }
    /* A unit that is about to fall will not bear them for long, and they never outweigh it. */
    points = diminishing(points, bearer->hp, bearer->stats.hp);
    return greater(points, -appraise_hp(appraisal, bearer, unit, bearer->hp) * 3 / 4);
}
