/* The `simple` policy: it walks up and attacks, and drinks a potion or ether when low. */
#include "common/ai/policies.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"

enum {
    LOW_HP_PERCENT = 30,
    LOW_MP_PERCENT = 20,
};

static bool restores(const struct ability *ability, enum effect_kind kind)
{
    for (int index = 0; index < ability->effect_count; index++) {
        const struct effect *effect = &ability->effects[index];
        if (effect->kind == kind && (effect->amount > 0 || effect->percent > 0))
            return true;
        if (kind == EFFECT_HP && effect->kind == EFFECT_DAMAGE && effect_power(ability, effect) < 0)
            return true;
    }
    return false;
}

static bool choose_drink(const struct battle *battle, int unit, enum effect_kind kind,
                         struct battle_command *order)
{
    *order = order_act(battle, unit, ACTION_ITEM);
    for (int index = 0; index < battle->setup->stock_count; index++) {
        order->item = battle->setup->stock[index].item;
        if (battle->stock[index] > 0 && restores(&order->item->ability, kind) &&
            battle_check(battle, order) == BATTLE_ACCEPTED)
            return true;
    }
    return false;
}

static bool choose_attack(const struct battle *battle, int unit, struct battle_command *order)
{
    const struct battle_unit *self = &battle->units[unit];
    const struct ability *attack = self->sheet->attack;
    const struct battle_unit *weakest = NULL;
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *foe = &battle->units[id];
        if (unit_is_standing(foe) && tile_set_has(quarry_of(battle, self->side), foe->at) &&
            tile_distance(self->at, foe->at) <= attack->max_range &&
            (!weakest || foe->hp < weakest->hp) &&
            battle_check_target(battle, unit, self->at, attack, foe->at) == BATTLE_ACCEPTED)
            weakest = foe;
    }
    if (!weakest)
        return false;
    *order = order_act(battle, unit, ACTION_ATTACK);
    order->target = weakest->at;
    return battle_check(battle, order) == BATTLE_ACCEPTED;
}

/* Where it could attack from, or else the best way towards its foes. It may be where it stands. */
static struct tile choose_destination(const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    const struct ability *attack = self->sheet->attack;
    struct tile_set reach = battle_reach(battle, unit);
    struct tile_set foes = quarry_of(battle, self->side);
    struct tile_set goals = {0};
    struct tile_set unseen = foes;
    for (struct tile foe; tile_set_pop(&unseen, &foe);)
        if (tile_distance(self->at, foe) <= self->turn.move_left + attack->max_range)
            goals = tile_set_or(goals, battle_vantage(battle, attack, foe, reach));
    if (tile_set_is_empty(goals)) {
        tile_set_add(&reach, self->at);
        goals = battle_nearest_to(battle, reach, foes);
    }
    return closest_tile(battle, goals, self->at);
}

struct battle_command simple_choose(const struct battle *battle, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    struct battle_command order;
    if (self->turn.actions_left == 0)
        return battle_order(battle, unit, COMMAND_END_TURN);
    if ((self->hp * 100 < self->stats.hp * LOW_HP_PERCENT &&
         choose_drink(battle, unit, EFFECT_HP, &order)) ||
        (self->mp * 100 < self->stats.mp * LOW_MP_PERCENT &&
         choose_drink(battle, unit, EFFECT_MP, &order)) ||
        choose_attack(battle, unit, &order))
        return order;
    struct tile to = self->turn.move_left > 0 ? choose_destination(battle, unit) : self->at;
    return tile_equal(to, self->at) ? battle_order(battle, unit, COMMAND_END_TURN)
                                    : order_move(battle, unit, to);
}
