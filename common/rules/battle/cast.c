/* Performs an ability: the hit rolls, and the effects on HP, MP and statuses. */
#include "common/rules/battle/cast.h"

#include "common/rules/battle/apply.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

struct cast cast_of_command(const struct battle *battle, const struct battle_command *command)
{
    struct cast cast = {.user = (uint8_t)command->unit,
                        .ability = battle_command_ability(battle, command),
                        .from = battle->units[command->unit].at,
                        .is_basic_attack = command->action == ACTION_ATTACK};
    cast.target = cast.ability->aim == AIM_SELF ? cast.from : command->target;
    if (command->action == ACTION_TECH &&
        battle_tech_partners(battle, cast.user, cast.from, command->tech, cast.partners)) {
        cast.partner_count = command->tech->part_count - 1;
    }
    return cast;
}

/* Drops the targets that are missed. With no luck, the chance scales the damage instead. */
static void roll_hits(struct resolver *resolver, struct cast *cast)
{
    int kept = 0;
    for (int i = 0; i < cast->target_count; i++) {
        uint8_t target = cast->targets[i];
        int chance = battle_hit_chance(resolver->battle, cast->user, cast->ability, target);
        if (resolver->battle->setup->no_luck ? chance > 0
                                             : resolver_chance(resolver, ROLL_HIT, chance)) {
            cast->targets[kept++] = target;
        } else {
            resolver_emit(resolver, &(struct battle_event){.type = EVENT_MISSED,
                                                           .unit = target,
                                                           .source = cast->user,
                                                           .amount = chance});
        }
    }
    cast->target_count = kept;
}

static struct damage_working roll_working(struct resolver *resolver, const struct cast *cast,
                                          const struct effect *effect, int target)
{
    const struct battle *battle = resolver->battle;
    struct damage_working working =
        damage_prepare(battle, cast->user, cast->ability, effect, target);
    for (int i = 0; i < cast->partner_count; i++) {
        working.pa = greater(working.pa, battle->units[cast->partners[i]].stats.pa);
        working.ma = greater(working.ma, battle->units[cast->partners[i]].stats.ma);
    }
    if (!battle->setup->no_luck) {
        int luck = battle->units[cast->user].stats.luck;
        int spread = VARIANCE_MAX_PERCENT - VARIANCE_MIN_PERCENT + 1;
        working.critical = working.power >= 0 && resolver_chance(resolver, ROLL_CRITICAL, luck);
        working.variance_percent =
            VARIANCE_MIN_PERCENT +
            resolver->dice.roll(resolver->dice.context, ROLL_VARIANCE, spread);
    }
    return working;
}

static void strike(struct resolver *resolver, struct cast *cast, const struct effect *effect,
                   uint8_t target)
{
    const struct battle_unit *units = resolver->battle->units;
    struct battle_event event = {.unit = target,
                                 .source = cast->user,
                                 .cause = CAUSE_HIT,
                                 .working = roll_working(resolver, cast, effect, target)};
    event.amount = damage_amount(&event.working);
    if (event.working.power < 0) {
        resolver_heal(resolver, event);
        return;
    }
    int drained = resolver_damage(resolver, event) * effect->drain_percent / 100;
    if (units[target].side != units[cast->user].side) {
        cast->wounded |= unit_bit(target);
        cast->hit_weakness |= event.working.element_percent > 100;
    }
    if (drained > 0) {
        resolver_heal(resolver, (struct battle_event){.unit = cast->user,
                                                      .source = target,
                                                      .cause = CAUSE_DRAIN,
                                                      .amount = drained});
    }
}

/* Every hit lands, even on a unit that is already at 0 HP, so that the total is as forecast. */
static void strike_repeatedly(struct resolver *resolver, struct cast *cast,
                              const struct effect *effect, uint8_t target)
{
    int hits = clamp(effect->hits, 1, EFFECT_MAX_HITS);
    if (cast->is_basic_attack && resolver->battle->units[cast->user].sheet->traits.double_strike) {
        hits *= 2;
    }
    for (int hit = 0; hit < hits; hit++) {
        strike(resolver, cast, effect, target);
    }
}

static void change_hp(struct resolver *resolver, const struct cast *cast,
                      const struct effect *effect, uint8_t target)
{
    const struct battle_unit *unit = &resolver->battle->units[target];
    int change = effect->amount + unit->stats.hp * effect->percent / 100;
    struct battle_event event = {.unit = target, .source = cast->user, .cause = CAUSE_EFFECT};
    if (change >= 0) {
        event.amount = change;
        resolver_heal(resolver, event);
    } else if (unit->hp > 1) {
        event.amount = lesser(-change, unit->hp - 1);
        resolver_damage(resolver, event);
    }
}

/* Returns the change that there was room for. */
static int add_mp(struct resolver *resolver, uint8_t target, uint8_t source, int change)
{
    const struct battle_unit *unit = &resolver->battle->units[target];
    struct battle_event event = {.type = EVENT_MP_CHANGED, .unit = target, .source = source};
    event.left = clamp(unit->mp + change, 0, unit->stats.mp);
    event.amount = event.left - unit->mp;
    resolver_emit(resolver, &event);
    return event.amount;
}

static void change_mp(struct resolver *resolver, const struct cast *cast,
                      const struct effect *effect, uint8_t target)
{
    int change = effect->amount + resolver->battle->units[target].stats.mp * effect->percent / 100;
    int drained = -add_mp(resolver, target, cast->user, change) * effect->drain_percent / 100;
    if (drained > 0) {
        add_mp(resolver, cast->user, target, drained);
    }
}

int cast_status_chance(const struct battle *battle, const struct cast *cast,
                       const struct effect *effect, int target)
{
    int chance = effect->chance > 0 ? effect->chance : 100;
    /* With no luck there was no hit roll, and a status cannot be scaled as damage is. */
    if (battle->setup->no_luck) {
        chance = chance * battle_hit_chance(battle, cast->user, cast->ability, target) / 100;
    }
    return chance;
}

static void add_status(struct resolver *resolver, const struct cast *cast,
                       const struct effect *effect, uint8_t target)
{
    if (!effect->status || resolver->battle->units[target].hp == 0) {
        return;
    }
    if (resolver_chance(resolver, ROLL_STATUS,
                        cast_status_chance(resolver->battle, cast, effect, target))) {
        resolver_add_status(resolver, target, cast->user, effect->status,
                            effect->amount > 0 ? effect->amount : effect->status->turns);
    } else {
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_STATUS_RESISTED,
                                                       .unit = target,
                                                       .status = effect->status});
    }
}

static void remove_statuses(struct resolver *resolver, const struct effect *effect, uint8_t target)
{
    const struct battle_unit *unit = &resolver->battle->units[target];
    for (int i = unit->status_count - 1; i >= 0; i--) {
        const struct status *status = unit->statuses[i];
        bool removed = effect->kind == EFFECT_REMOVE_STATUS
                           ? status == effect->status
                           : status->harmful == (effect->kind == EFFECT_CLEANSE);
        if (removed) {
            resolver_remove_status(resolver, target, status, CAUSE_EFFECT);
        }
    }
}

static void escape(struct resolver *resolver, const struct cast *cast, uint8_t target)
{
    const struct battle_unit *units = resolver->battle->units;
    if (units[target].side == units[cast->user].side && units[target].hp > 0 &&
        battle_allows_fleeing(resolver->battle, units[target].side)) {
        resolver_announce(resolver, EVENT_FLED, target);
    }
}

static void affect_unit(struct resolver *resolver, struct cast *cast, const struct effect *effect,
                        uint8_t target)
{
    switch (effect->kind) {
    case EFFECT_DAMAGE:
        strike_repeatedly(resolver, cast, effect, target);
        break;
    case EFFECT_HP:
        change_hp(resolver, cast, effect, target);
        break;
    case EFFECT_MP:
        change_mp(resolver, cast, effect, target);
        break;
    case EFFECT_ADD_STATUS:
        add_status(resolver, cast, effect, target);
        break;
    case EFFECT_ESCAPE:
        escape(resolver, cast, target);
        break;
    default:
        remove_statuses(resolver, effect, target);
    }
}

static void affect_units(struct resolver *resolver, struct cast *cast, const struct effect *effect)
{
    const uint8_t *targets = effect->on_user ? &cast->user : cast->targets;
    for (int i = 0; i < (effect->on_user ? 1 : cast->target_count); i++) {
        if (unit_is_standing(&resolver->battle->units[targets[i]])) {
            affect_unit(resolver, cast, effect, targets[i]);
        }
    }
}

static void present(struct resolver *resolver, const struct cast *cast, const struct effect *effect)
{
    struct battle_event event = {.type = EVENT_SOUND, .name = effect->name};
    if (effect->kind == EFFECT_VISUAL) {
        event.type = EVENT_VISUAL;
        event.from = cast->from;
        event.to = cast->target;
    }
    if (effect->name) {
        resolver_emit(resolver, &event);
    }
}

static void run_effect(struct resolver *resolver, struct cast *cast, const struct effect *effect)
{
    switch (effect->kind) {
    case EFFECT_PUSH:
    case EFFECT_PULL:
        cast_shove_targets(resolver, cast, effect);
        break;
    case EFFECT_DASH:
        cast_dash(resolver, cast, effect);
        break;
    case EFFECT_RETREAT:
        cast_retreat(resolver, cast, effect);
        break;
    case EFFECT_LEAP:
        cast_leap(resolver, cast);
        break;
    case EFFECT_SWAP:
        cast_swap(resolver, cast);
        break;
    case EFFECT_REVIVE:
        cast_revive(resolver, cast, effect);
        break;
    case EFFECT_SUMMON:
        cast_summon(resolver, cast, effect);
        break;
    case EFFECT_TERRAIN:
        cast_change_terrain(resolver, cast, effect);
        break;
    case EFFECT_VISUAL:
    case EFFECT_SOUND:
        present(resolver, cast, effect);
        break;
    default:
        affect_units(resolver, cast, effect);
    }
}

/* The bolt flies and the user runs up before anyone learns of a miss. */
static bool is_wind_up(const struct effect *effect)
{
    return effect->on_user || effect->kind == EFFECT_VISUAL || effect->kind == EFFECT_SOUND ||
           effect->kind == EFFECT_DASH || effect->kind == EFFECT_LEAP ||
           effect->kind == EFFECT_RETREAT || effect->kind == EFFECT_TERRAIN ||
           effect->kind == EFFECT_SUMMON;
}

void cast_perform(struct resolver *resolver, struct cast *cast)
{
    const struct battle_unit *user = &resolver->battle->units[cast->user];
    /* A delayed cast keeps the area that it marked, but its user may have walked off since. */
    cast->target_count = battle_caught_in(
        resolver->battle, cast->user, user->at, cast->ability,
        battle_area(resolver->battle, cast->from, cast->ability, cast->target), cast->targets);
    bool rolled = false;
    for (int i = 0; i < cast->ability->effect_count && unit_is_standing(user); i++) {
        const struct effect *effect = &cast->ability->effects[i];
        if (!rolled && !is_wind_up(effect)) {
            roll_hits(resolver, cast);
            rolled = true;
        }
        run_effect(resolver, cast, effect);
    }
}

bool cast_earns_one_more(const struct battle *battle, const struct cast *cast)
{
    return cast->hit_weakness && !battle->units[cast->user].turn.had_one_more;
}

static bool has_counter(const struct battle_unit *unit)
{
    for (int i = 0; i < unit->status_count; i++) {
        if (unit->statuses[i]->counters) {
            return true;
        }
    }
    return unit->sheet->traits.counter;
}

bool cast_provokes_counter(const struct battle *battle, const struct cast *cast, int unit)
{
    const struct battle_unit *defender = &battle->units[unit];
    const struct battle_unit *attacker = &battle->units[cast->user];
    return (cast->wounded & unit_bit(unit)) != 0 && has_counter(defender) &&
           unit_is_standing(defender) && defender->hp > 0 && !unit_disabled_by(defender) &&
           unit_is_standing(attacker) &&
           battle_check_target(battle, unit, defender->at, defender->sheet->attack, attacker->at) ==
               BATTLE_ACCEPTED;
}
