/* The effects that fall on a unit where it stands: damage, HP, MP, statuses and escape. */
#include "common/rules/battle/apply.h"
#include "common/rules/battle/cast.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/numbers.h"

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
    if (working.power >= 0) {
        const struct tactics *tactics = &battle->setup->tactics;
        working.baton = cast->has_baton;
        working.repeated = cast->is_repeat;
        int percent = 100 + (working.baton ? tactics->baton_percent : 0) -
                      (working.repeated ? tactics->repeat_percent : 0);
        working.bonus_percent = lesser(working.bonus_percent * percent / 100, BATTLE_MAX_PERCENT);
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

static void note_hit(struct resolver *resolver, const struct cast *cast,
                     const struct battle_event *hit)
{
    struct occasion of_user = {cast->user, hit->unit, cast->ability};
    moment_note(resolver, MOMENT_HIT, of_user);
    if (hit->working.critical)
        moment_note(resolver, MOMENT_CRITICAL, of_user);
    if (hit->working.element_percent > 100)
        moment_note(resolver, MOMENT_WEAKNESS, of_user);
    moment_note_for_allies(resolver, MOMENT_ALLY_HIT, of_user);
    moment_note(resolver, MOMENT_HURT, (struct occasion){hit->unit, cast->user, cast->ability});
    moment_note_for_allies(resolver, MOMENT_ALLY_HURT,
                           (struct occasion){hit->unit, hit->unit, cast->ability});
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
        if (resolver_heal(resolver, event) > 0)
            moment_note(resolver, MOMENT_HEAL,
                        (struct occasion){cast->user, target, cast->ability});
        return;
    }
    int drained = resolver_damage(resolver, event) * effect->drain_percent / 100;
    if (units[target].side != units[cast->user].side) {
        cast->wounded |= unit_bit(target);
        cast->hit_weakness |= event.working.element_percent > 100;
        note_hit(resolver, cast, &event);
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
    if (cast->is_basic_attack && resolver->battle->units[cast->user].sheet->traits.double_strike)
        hits *= 2;
    for (int hit = 0; hit < hits; hit++)
        strike(resolver, cast, effect, target);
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
    if (drained > 0)
        add_mp(resolver, cast->user, target, drained);
}

int cast_status_chance(const struct battle *battle, const struct cast *cast,
                       const struct effect *effect, int target)
{
    int chance = effect->chance > 0 ? effect->chance : 100;
    /* With no luck there was no hit roll, and a status cannot be scaled as damage is. */
    if (battle->setup->no_luck)
        chance = chance * battle_hit_chance(battle, cast->user, cast->ability, target) / 100;
    return chance;
}

static void add_status(struct resolver *resolver, const struct cast *cast,
                       const struct effect *effect, uint8_t target)
{
    if (!effect->status || resolver->battle->units[target].hp == 0)
        return;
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
        if (removed)
            resolver_remove_status(resolver, target, status, CAUSE_EFFECT);
    }
}

static void escape(struct resolver *resolver, const struct cast *cast, uint8_t target)
{
    const struct battle_unit *units = resolver->battle->units;
    if (units[target].side == units[cast->user].side && units[target].hp > 0 &&
        battle_allows_fleeing(resolver->battle, units[target].side))
        resolver_announce(resolver, EVENT_FLED, target);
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

void cast_affect_units(struct resolver *resolver, struct cast *cast, const struct effect *effect)
{
    const uint8_t *targets = effect->on_user ? &cast->user : cast->targets;
    for (int i = 0; i < (effect->on_user ? 1 : cast->target_count); i++)
        if (unit_is_standing(&resolver->battle->units[targets[i]]))
            affect_unit(resolver, cast, effect, targets[i]);
}
