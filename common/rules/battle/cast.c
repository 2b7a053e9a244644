/* Performs an ability: whom it hits, its effects in order, and what it earns or provokes. */
#include "common/rules/battle/cast.h"

#include "common/rules/battle/apply.h"
#include "common/rules/battle/moments.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"

struct cast cast_of_command(const struct battle *battle, const struct battle_command *command)
{
    struct cast cast = {.user = (uint8_t)command->unit,
                        .ability = battle_command_ability(battle, command),
                        .from = battle->units[command->unit].at,
                        .is_basic_attack = command->action == ACTION_ATTACK};
    cast.target = cast.ability->aim == AIM_SELF ? cast.from : command->target;
    const struct unit_turn *turn = &battle->units[command->unit].turn;
    cast.has_baton = turn->has_baton;
    cast.is_repeat = turn->used == cast.ability && battle->setup->tactics.repeat_percent > 0;
    if (command->action == ACTION_TECH &&
        battle_tech_partners(battle, cast.user, cast.from, command->tech, cast.partners))
        cast.partner_count = command->tech->part_count - 1;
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
            moment_note(resolver, MOMENT_DODGE,
                        (struct occasion){target, cast->user, cast->ability});
        }
    }
    cast->target_count = kept;
}

static void present(struct resolver *resolver, const struct cast *cast, const struct effect *effect)
{
    struct battle_event event = {.type = EVENT_SOUND, .name = effect->name};
    if (effect->kind == EFFECT_VISUAL) {
        event.type = EVENT_VISUAL;
        event.from = cast->from;
        event.to = cast->target;
    }
    if (effect->name)
        resolver_emit(resolver, &event);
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
        cast_affect_units(resolver, cast, effect);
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

/* What one who has fallen cannot do, even as a last act. */
static bool needs_a_body(const struct effect *effect)
{
    return effect->kind == EFFECT_DASH || effect->kind == EFFECT_LEAP ||
           effect->kind == EFFECT_RETREAT || effect->kind == EFFECT_SWAP ||
           effect->kind == EFFECT_SUMMON || effect->drain_percent > 0;
}

void cast_perform(struct resolver *resolver, struct cast *cast)
{
    const struct battle_unit *user = &resolver->battle->units[cast->user];
    /* A delayed cast keeps the area that it marked, but its user may have walked off since. */
    cast->area = battle_area(resolver->battle, cast->from, cast->ability, cast->target);
    cast->target_count = battle_caught_in(resolver->battle, cast->user, user->at, cast->ability,
                                          cast->area, cast->targets);
    bool is_last_act = !unit_is_standing(user);
    bool rolled = false;
    for (int i = 0; i < cast->ability->effect_count; i++) {
        if (!unit_is_standing(user) && (!is_last_act || needs_a_body(&cast->ability->effects[i])))
            continue;
        const struct effect *effect = &cast->ability->effects[i];
        if (!rolled && !is_wind_up(effect)) {
            roll_hits(resolver, cast);
            cast_start_reactions(resolver, cast);
            rolled = true;
        }
        run_effect(resolver, cast, effect);
    }
}

bool cast_earns_one_more(const struct battle *battle, const struct cast *cast)
{
    return cast->hit_weakness && unit_may_have_one_more(&battle->units[cast->user]);
}

static bool has_counter(const struct battle_unit *unit)
{
    for (int i = 0; i < unit->status_count; i++)
        if (unit->statuses[i]->counters)
            return true;
    return unit->sheet->traits.counter;
}

bool cast_provokes_counter(const struct battle *battle, const struct cast *cast, int unit)
{
    const struct battle_unit *defender = &battle->units[unit];
    const struct battle_unit *attacker = &battle->units[cast->user];
    return (cast->wounded & unit_bit(unit)) != 0 && has_counter(defender) &&
           unit_takes_turns(defender) && defender->hp > 0 && !unit_disabled_by(defender) &&
           unit_is_standing(attacker) &&
           battle_check_target(battle, unit, defender->at, defender->sheet->attack, attacker->at) ==
               BATTLE_ACCEPTED;
}
