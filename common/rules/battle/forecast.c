/* Forecasts an action by performing it with the worst, the best and the luckiest dice. */
#include "common/rules/battle/forecast.h"

#include <string.h>

#include "common/rules/battle/action.h"
#include "common/rules/battle/cast.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/battle/targeting.h"

enum fortune {
    FORTUNE_WORST,
    FORTUNE_BEST,
    FORTUNE_CRITICAL
};

/* Under every fortune it hits: the chance of that is given beside the amounts. */
static int roll_loaded(void *context, enum roll_kind kind, int sides)
{
    enum fortune fortune = *(const enum fortune *)context;
    switch (kind) {
    case ROLL_VARIANCE:
        return fortune == FORTUNE_WORST ? 0 : sides - 1;
    case ROLL_CRITICAL:
        return fortune == FORTUNE_CRITICAL ? 0 : sides - 1;
    case ROLL_STATUS:
        return fortune == FORTUNE_WORST ? sides - 1 : 0;
    default:
        return 0;
    }
}

/* What one performance did to each unit, by id: damage in `max`, and healing in `heal_max`. */
struct trial {
    bool touched[BATTLE_MAX_UNITS];
    struct unit_forecast units[BATTLE_MAX_UNITS];
    const struct terrain *becomes;
    bool is_knack; /* the blows that come now are a knack's */
    struct cast cast;
    struct battle after;
};

static enum harm harm_of(const struct trial *trial, const struct battle_event *event)
{
    return event->cause == CAUSE_COLLISION ? HARM_CRASH
           : event->terrain                ? HARM_GROUND
           : trial->is_knack               ? HARM_KNACK
                                           : HARM_EFFECT;
}

static void record(void *context, const struct battle *battle, const struct battle_event *event)
{
    struct trial *trial = context;
    if (event->type == EVENT_KNACK || event->type == EVENT_TRIGGERED)
        trial->is_knack = event->type == EVENT_KNACK;
    if (event->type == EVENT_REACTED && !trial->becomes)
        trial->becomes = event->terrain;
    if ((event_type_fields(event->type) & EVENT_HAS_UNIT) == 0 || event->type == EVENT_SUMMONED ||
        event->type == EVENT_REACTED || event->type == EVENT_KNACK || event->type == EVENT_ONE_MORE)
        return;
    if (event->type == EVENT_STATUS_RESISTED && battle->units[event->unit].sheet->traits.thing)
        return;
    struct unit_forecast *entry = &trial->units[event->unit];
    trial->touched[event->unit] = true;
    entry->plunges |= event->type == EVENT_PLUNGED;
    entry->is_jolted |= event->type == EVENT_JOLTED;
    entry->staggers |= event->type == EVENT_STAGGERED;
    entry->loses_mark |= event->type == EVENT_MARK_BROKEN;
    entry->mark_moves |= event->type == EVENT_MARK_MOVED;
    bool changes_hp = event->type == EVENT_DAMAGED || event->type == EVENT_HEALED;
    bool is_blow = event->cause == CAUSE_HIT && !trial->is_knack;
    if (changes_hp && is_blow && !entry->has_working) {
        entry->has_working = true;
        entry->working = event->working;
        entry->working.variance_percent = 100;
        entry->working.critical = false;
    }
    if (event->type == EVENT_DAMAGED && is_blow) {
        entry->max += event->amount;
        entry->hits++;
    } else if (event->type == EVENT_DAMAGED) {
        entry->other_damage += event->amount;
        entry->other_harms |= 1U << harm_of(trial, event);
    } else if (event->type == EVENT_HEALED || event->type == EVENT_REVIVED) {
        entry->heal_max += event->type == EVENT_HEALED ? event->amount : event->left;
    } else if (event->type == EVENT_MP_CHANGED) {
        entry->mp_change += event->amount;
    } else if (event->type == EVENT_STATUS_ADDED && !entry->status) {
        entry->status = event->status;
    } else if (event->type == EVENT_SWAPPED) {
        trial->touched[event->source] = true;
    }
}

static void run_trial(const struct battle *battle, const struct battle_command *command,
                      struct tile from, enum fortune fortune, struct trial *trial)
{
    memset(trial->touched, 0, sizeof trial->touched);
    memset(trial->units, 0, sizeof trial->units);
    trial->becomes = NULL;
    trial->is_knack = false;
    trial->after = *battle;
    struct resolver resolver = {.battle = &trial->after, .dice = {roll_loaded, &fortune}};
    if (tile_set_has(battle_free_tiles(battle), from))
        resolver_jump(&resolver, (uint8_t)command->unit, MOTION_LEAP, from);
    const struct event_sink sink = {record, trial};
    resolver.sink = &sink;
    trial->cast = cast_of_command(&trial->after, command);
    action_perform(&resolver, command, &trial->cast);
    action_set_off_last_acts(&resolver);
}

static int status_chance(const struct battle *battle, const struct cast *cast,
                         const struct unit_forecast *entry)
{
    for (int i = 0; i < cast->ability->effect_count && !battle->setup->no_luck; i++) {
        const struct effect *effect = &cast->ability->effects[i];
        if (effect->kind == EFFECT_ADD_STATUS && effect->status == entry->status)
            return cast_status_chance(battle, cast, effect, entry->unit);
    }
    return entry->status ? 100 : 0;
}

/* The worst trial tells most, since a unit that survives is also pushed, and counters. */
static struct unit_forecast combine(const struct battle *battle, const struct trial trials[3],
                                    uint8_t unit)
{
    const struct trial *worst = &trials[FORTUNE_WORST];
    const struct unit_forecast *best = &trials[FORTUNE_BEST].units[unit];
    const struct cast *cast = &worst->cast;
    struct unit_forecast entry = worst->units[unit];
    entry.unit = unit;
    entry.hit = battle_hit_chance(battle, cast->user, cast->ability, unit);
    if (battle->setup->no_luck)
        entry.hit = entry.hit > 0 ? 100 : 0;
    else if (entry.hits > 0)
        entry.critical = lesser(battle->units[cast->user].stats.luck, 100);
    entry.min = lesser(entry.max, best->max);
    entry.max = greater(entry.max, best->max);
    entry.critical_max = greater(entry.max, trials[FORTUNE_CRITICAL].units[unit].max);
    entry.heal_min = lesser(entry.heal_max, best->heal_max);
    entry.heal_max = greater(entry.heal_max, best->heal_max);
    /* A high roll may fell the unit that a low one would shove into it. Promise only what is sure.
     */
    entry.is_jolted |= entry.staggers && best->is_jolted;
    entry.staggers &= best->staggers;
    entry.loses_mark &= best->loses_mark;
    entry.ends_at = worst->after.units[unit].at;
    entry.mark_victims = entry.mark_moves ? battle_mark_victims(&worst->after, unit) : 0;
    entry.status = best->status ? best->status : entry.status;
    entry.status_chance = status_chance(battle, cast, &entry);
    entry.may_counter = cast_provokes_counter(&worst->after, cast, unit);
    return entry;
}

/* Those at 0 HP have yet to fall, and their marks with them. */
static struct tile_set marks_that_remain(const struct battle *battle, int side)
{
    struct tile_set marked = {{0}};
    for (int id = 0; id < battle->unit_count; id++)
        if (battle->units[id].side == side && battle->units[id].hp > 0)
            marked = tile_set_or(marked, battle_mark_area(battle, id));
    return marked;
}

void battle_forecast(const struct battle *battle, const struct battle_command *command,
                     struct tile from, struct forecast *forecast)
{
    memset(forecast, 0, sizeof *forecast);
    const struct ability *ability = battle_command_ability(battle, command);
    if (command->action == ACTION_FLEE) {
        int chance = battle_flee_chance(battle, command->unit);
        forecast->flee_chance = battle->setup->no_luck ? (chance >= EVEN_CHANCE) * 100 : chance;
    }
    if (!ability || (ability->aim != AIM_SELF && !map_contains(&battle->map, command->target)))
        return;
    struct trial trials[3];
    for (enum fortune fortune = FORTUNE_WORST; fortune <= FORTUNE_CRITICAL; fortune++)
        run_trial(battle, command, from, fortune, &trials[fortune]);
    const struct cast *cast = &trials[FORTUNE_WORST].cast;
    bool delayed = command->action == ACTION_ABILITY && ability->delayed;
    bool is_given = trials[FORTUNE_WORST].after.units[cast->user].turn.had_one_more &&
                    unit_may_have_one_more(&battle->units[cast->user]);
    forecast->one_more = !delayed && (is_given || cast_earns_one_more(battle, cast));
    forecast->reacting = cast->reacted;
    forecast->becomes = trials[FORTUNE_WORST].becomes;
    for (enum fortune fortune = FORTUNE_WORST; fortune <= FORTUNE_BEST; fortune++)
        forecast->foe_marks = tile_set_or(
            forecast->foe_marks, marks_that_remain(delayed ? battle : &trials[fortune].after,
                                                   1 - battle->units[cast->user].side));
    for (int index = 0; index < battle->unit_count; index++) {
        uint8_t id =
            (uint8_t)(index + 1 == battle->unit_count ? cast->user : index + (index >= cast->user));
        if (!trials[FORTUNE_WORST].touched[id] && !trials[FORTUNE_BEST].touched[id])
            continue;
        struct unit_forecast *place = &forecast->units[forecast->unit_count++];
        if (tile_equal(id == cast->user ? cast->from : battle->units[id].at, cast->target)) {
            memmove(forecast->units + 1, forecast->units,
                    (size_t)(forecast->unit_count - 1) * sizeof *place);
            place = forecast->units;
        }
        *place = combine(battle, trials, id);
        place->may_counter = place->may_counter && !delayed;
    }
}

const struct unit_forecast *forecast_main_damage(const struct forecast *forecast)
{
    for (int i = 0; i < forecast->unit_count; i++)
        if (forecast->units[i].hits > 0)
            return &forecast->units[i];
    return NULL;
}

void battle_foresee(const struct battle *battle, const struct battle_command *command,
                    struct tile from, struct battle *after)
{
    enum fortune fortune = FORTUNE_WORST;
    *after = *battle;
    struct resolver resolver = {.battle = after, .dice = {roll_loaded, &fortune}};
    if (tile_set_has(battle_free_tiles(battle), from))
        resolver_jump(&resolver, (uint8_t)command->unit, MOTION_LEAP, from);
    if (command->type == COMMAND_ACT)
        action_resolve(&resolver, command);
}
