/* The damage formula in exact integers, and the chances to hit and to flee. */
#include "common/rules/battle/damage.h"

#include "common/rules/battle/conditions.h"
#include "common/rules/battle/direction.h"
#include "common/rules/battle/numbers.h"

enum {
    HALF_PERCENT = 50,
    FLEE_CHANCE_PER_SPEED = 5,
    FLEE_LEAST_CHANCE = 10,
    FLEE_GREATEST_CHANCE = 95,
};

/* Counting these in halves, not percents, keeps the largest product within 64 bits. */
_Static_assert(CRITICAL_PERCENT % HALF_PERCENT == 0 && GUARD_PERCENT % HALF_PERCENT == 0,
               "criticals and guards are counted in halves");

static int strength_in_halves(const struct damage_working *working)
{
    int first = working->type == ABILITY_MAGICAL ? working->ma : working->pa;
    int second = working->type == ABILITY_PHYSICAL ? working->pa : working->ma;
    return abs(working->power) * (first + second);
}

int damage_amount(const struct damage_working *working)
{
    int64_t amount = 0;
    if (working->power < 0) {
        amount = (int64_t)strength_in_halves(working) * working->variance_percent / 200;
    } else {
        int64_t reduced_halves = greater(strength_in_halves(working) - working->defense, 2);
        int64_t critical_halves = working->critical ? CRITICAL_PERCENT / HALF_PERCENT : 2;
        int64_t guard_halves = working->guarded ? GUARD_PERCENT / HALF_PERCENT : 2;
        amount = reduced_halves * critical_halves * guard_halves * working->element_percent *
                 working->variance_percent * working->bonus_percent * working->hit_percent /
                 (INT64_C(2) * 2 * 2 * 100 * 100 * 100 * 100);
    }
    return amount > BATTLE_MAX_AMOUNT ? BATTLE_MAX_AMOUNT : greater((int)amount, 1);
}

static int bonus_percent(const struct battle_unit *target, const struct effect *effect, int more)
{
    int percent = 100 + more;
    for (int i = 0; i < target->status_count; i++) {
        percent += target->statuses[i]->damage_taken_percent;
        if (target->statuses[i] == effect->status)
            percent += effect->percent;
    }
    return clamp(percent, 0, BATTLE_MAX_PERCENT);
}

bool battle_is_flanked(const struct battle *battle, int user, struct tile from, int target)
{
    const struct battle_unit *foe = &battle->units[target];
    int side = battle->units[user].side;
    struct tile behind = direction_offset(foe->at, direction_between(from, foe->at), 1, 0);
    if (battle->setup->tactics.flank_percent == 0 || foe->side == side ||
        !tile_set_has(battle->occupied[side], behind))
        return false;
    uint8_t ally = battle_unit_at(battle, behind);
    return ally != user && unit_is_fighter(&battle->units[ally]) &&
           unit_is_fighter(&battle->units[user]);
}

struct damage_working damage_prepare(const struct battle *battle, int user,
                                     const struct ability *ability, const struct effect *effect,
                                     int target)
{
    const struct battle_unit *defender = &battle->units[target];
    struct damage_working working = {
        .type = ability->type,
        .power = clamp(effect_power(ability, effect), -ABILITY_MAX_POWER, ABILITY_MAX_POWER),
        .pa = battle->units[user].stats.pa,
        .ma = battle->units[user].stats.ma,
        .element_percent = 100,
        .variance_percent = 100,
        .bonus_percent = 100,
        .hit_percent = 100,
    };
    if (working.power < 0)
        return working;
    working.defense = defender->stats.defense;
    working.element_percent = clamp(element_percent(ability->element, unit_element(defender)), 0,
                                    defender->sheet->traits.no_weakness ? 100 : BATTLE_MAX_PERCENT);
    working.flanked = battle_is_flanked(battle, user, battle->units[user].at, target);
    int more = (working.flanked ? battle->setup->tactics.flank_percent : 0) +
               knacks_damage_percent(battle, user, ability, target);
    working.bonus_percent = bonus_percent(defender, effect, more);
    working.guarded = defender->defending;
    if (battle->setup->no_luck)
        working.hit_percent = battle_hit_chance(battle, user, ability, target);
    return working;
}

static int reduce_by(int chance, int lost_percent)
{
    return chance * clamp(100 - lost_percent, 0, 100) / 100;
}

int battle_hit_chance(const struct battle *battle, int user, const struct ability *ability,
                      int target)
{
    const struct battle_unit *attacker = &battle->units[user];
    const struct battle_unit *defender = &battle->units[target];
    if (attacker->side == defender->side)
        return 100;
    int chance = clamp(ability->hit, 0, 100);
    for (int i = 0; i < attacker->status_count; i++)
        chance = reduce_by(chance, attacker->statuses[i]->miss_percent);
    for (int i = 0; i < defender->status_count; i++)
        chance = reduce_by(chance, defender->statuses[i]->evasion_percent);
    return reduce_by(chance, defender->sheet->traits.evasion_percent);
}

int toll_amount(struct toll toll, const struct battle_unit *unit)
{
    if (!toll_is_set(toll))
        return 0;
    int divisor = 100 * (unit->sheet->traits.boss ? BOSS_TOLL_DIVISOR : 1);
    return clamp(toll.flat + unit->stats.hp * toll.percent / divisor, 1, BATTLE_MAX_AMOUNT);
}

int plunge_amount(const struct battle_unit *unit)
{
    const struct traits *traits = &unit->sheet->traits;
    return traits->clings || traits->boss
               ? toll_amount((struct toll){.percent = CLINGING_HP_PERCENT}, unit)
               : unit->hp;
}

bool battle_allows_fleeing(const struct battle *battle, int side)
{
    const struct battle_setup *setup = battle->setup;
    for (int player = 0; player < setup->player_count; player++)
        if (setup->players[player].side != side)
            return false;
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side != side && battle->units[id].sheet->traits.boss)
            return false;
    return !setup->no_fleeing;
}

int battle_flee_chance(const struct battle *battle, int unit)
{
    const struct battle_unit *runner = &battle->units[unit];
    int fastest_foe = 0;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *other = &battle->units[id];
        if (other->side != runner->side && unit_is_fighter(other))
            fastest_foe = greater(fastest_foe, other->stats.speed);
    }
    return flee_chance_by_speed(runner->stats.speed, fastest_foe);
}

int flee_chance_by_speed(int speed, int fastest_foe)
{
    return clamp(EVEN_CHANCE + FLEE_CHANCE_PER_SPEED * (speed - fastest_foe), FLEE_LEAST_CHANCE,
                 FLEE_GREATEST_CHANCE);
}
