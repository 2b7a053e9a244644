/* The appraisal's prices of HP, MP and statuses. */
#include "common/ai/appraisal.h"
#include "common/ai/weights.h"
#include "common/rules/battle/damage.h"

enum {
    MAX_POINTS = 20 * SIDE_POINTS, /* of any one term, so that sums of them fit an int */
    STATUS_HORIZON_TURNS = 4,
};

static int bounded(int64_t points)
{
    return points > MAX_POINTS ? MAX_POINTS : points < -MAX_POINTS ? -MAX_POINTS : (int)points;
}

/* The part of `whole` that `amount` of `full` is worth, when the last of it is worth the most. */
static int diminishing(int whole, int amount, int full)
{
    return (int)((int64_t)whole * amount * (2 * full - amount) / ((int64_t)full * full));
}

static int appraise_hp(const struct appraisal *appraisal, const struct battle_unit *unit, int id,
                       int hp)
{
    if (hp <= 0 || (unit->sheet->traits.thing && unit->part != PART_WARD))
        return 0;
    hp = lesser(hp, unit->stats.hp);
    if (unit->part == PART_WARD) {
        return VICTORY_POINTS + WEIGHT_WARD_POINTS / 2 * hp / unit->stats.hp +
               diminishing(WEIGHT_WARD_POINTS / 2, hp, unit->stats.hp);
    }
    int presence = appraisal->units[id].presence;
    int alive = percent_of(presence, WEIGHT_ALIVE);
    int weight = unit->part == PART_LEADER ? WEIGHT_LEADER : 100;
    return bounded((int64_t)hp * SIDE_POINTS / appraisal->side_hp[unit->side] * weight / 100) +
           alive + diminishing(presence - alive, hp, unit->stats.hp);
}

int appraise_damage(const struct appraisal *appraisal, int unit, int damage)
{
    const struct battle_unit *now = &appraisal->battle->units[unit];
    return appraise_hp(appraisal, now, unit, now->hp) -
           appraise_hp(appraisal, now, unit, now->hp - damage);
}

int hazard_damage(const struct terrain *terrain, const struct battle_unit *unit)
{
    if (unit->sheet->traits.hazard_proof)
        return 0;
    int damage = toll_amount(terrain->damage, unit);
    if (terrain->status && terrain->status->harmful)
        damage += greater(2 * toll_amount(terrain->status->damage, unit), unit->stats.hp / 10);
    return damage;
}

int appraise_body(const struct appraisal *appraisal, const struct battle *future,
                  const struct omens *omens, int unit)
{
    const struct battle_unit *body = &future->units[unit];
    if (!unit_is_standing(body))
        return 0;
    /* One that is doomed may yet be saved, or strike first. */
    int hp = body->hp - omens->damage[unit];
    int points = appraise_hp(appraisal, body, unit, greater(hp, 1)) / (hp > 0 ? 1 : 3);
    if (body->sheet->traits.poise > 0)
        points -= WEIGHT_JOLT_POINTS * body->jolts / (body->sheet->traits.poise + body->staggers);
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
    if (status->skips_turn && !unit->sheet->traits.boss)
        points = -worth->turn;
    else if (status->silences)
        points -= worth->turn - worth->free_turn;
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
    if (unit >= appraisal->battle->unit_count || !unit_is_fighter(bearer))
        return 0;
    int points = 0;
    for (int index = 0; index < bearer->status_count; index++) {
        points +=
            appraise_status(appraisal, unit, bearer->statuses[index], bearer->status_turns[index]);
    }
    /* A unit that is about to fall will not bear them for long, and they never outweigh it. */
    points = diminishing(points, bearer->hp, bearer->stats.hp);
    return greater(points, -appraise_hp(appraisal, bearer, unit, bearer->hp) * 3 / 4);
}
