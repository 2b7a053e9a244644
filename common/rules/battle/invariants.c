/* Checks sheets, snapshots and events from outside before the rules rely on them. */
#include "common/rules/battle/invariants.h"

#include "common/rules/battle/apply.h"

static bool within(int value, int least, int most)
{
    return value >= least && value <= most;
}

bool sheet_is_sound(const struct unit_sheet *sheet)
{
    if (!sheet || !sheet->id || !sheet->name || !sheet->attack)
        return false;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (!within(sheet->stats.of[stat], stat == STAT_HP ? 1 : 0, UNIT_MAX_STAT))
            return false;
    return within(sheet->traits.poise, 0, UNIT_MAX_POISE) &&
           within(sheet->ability_count, 0, UNIT_MAX_ABILITIES) &&
           within(sheet->knack_count, 0, UNIT_MAX_KNACKS) &&
           within(sheet->phase_count, 0, UNIT_MAX_PHASES);
}

bool setup_allows_on_side(const struct battle_setup *setup, int player, int side)
{
    return side < BATTLE_SIDES && (player == BATTLE_AI || (player < setup->player_count &&
                                                           setup->players[player].side == side));
}

static bool is_unit_or_nobody(const struct battle *battle, int unit)
{
    return unit < battle->unit_count || unit == BATTLE_NO_UNIT;
}

static bool is_winner_or_draw(int winner)
{
    return winner < BATTLE_SIDES || winner == BATTLE_NO_SIDE;
}

/* Whether the ids name standing units, each once. */
static bool are_standing(const struct battle *battle, const uint8_t *units, int count)
{
    uint32_t seen = 0;
    if (count > BATTLE_MAX_UNITS)
        return false;
    for (int i = 0; i < count; i++) {
        if (units[i] >= battle->unit_count || !unit_is_standing(&battle->units[units[i]]) ||
            (seen & unit_bit(units[i])) != 0)
            return false;
        seen |= unit_bit(units[i]);
    }
    return true;
}

static bool statuses_are_sound(const struct battle *battle, const struct battle_unit *unit)
{
    if (unit->status_count > UNIT_MAX_STATUSES)
        return false;
    for (int i = 0; i < unit->status_count; i++)
        if (!unit->statuses[i] || !is_unit_or_nobody(battle, unit->status_sources[i]))
            return false;
    return true;
}

static bool turn_is_sound(const struct battle *battle, const struct battle_unit *unit)
{
    const struct unit_turn *turn = &unit->turn;
    return (!turn->open || unit_takes_turns(unit)) &&
           turn->move_left + turn->undo_refund <= UNIT_MAX_MOVE &&
           (turn->undo_refund == 0 || map_contains(&battle->map, turn->undo_to));
}

static bool unit_is_sound(const struct battle *battle, const struct battle_unit *unit)
{
    const struct unit_mark *mark = &unit->mark;
    return sheet_is_sound(unit->sheet) && unit->condition < UNIT_CONDITION_COUNT &&
           setup_allows_on_side(battle->setup, unit->owner, unit->side) &&
           setup_allows_on_side(battle->setup, unit->commander, unit->side) &&
           unit->policy < POLICY_COUNT && unit->phase <= unit->sheet->phase_count &&
           within(unit->hp, 0, unit->sheet->stats.hp) &&
           within(unit->mp, 0, unit->sheet->stats.mp) && unit->gauge >= 0 &&
           map_contains(&battle->map, unit->at) && statuses_are_sound(battle, unit) &&
           turn_is_sound(battle, unit) &&
           (!mark->ability ||
            (map_contains(&battle->map, mark->from) && map_contains(&battle->map, mark->target)));
}

static bool progress_is_sound(const struct battle *battle)
{
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++)
        if (battle->presence[player] >= PRESENCE_COUNT)
            return false;
    return within(battle->round, 0, battle->setup->round_limit) &&
           within(battle->tick, 0, battle->round * TICKS_PER_ROUND) &&
           (unsigned)battle->ending < ENDING_COUNT && is_winner_or_draw(battle->winner) &&
           within(battle->unit_count, battle->setup->unit_count, BATTLE_MAX_UNITS) &&
           are_standing(battle, battle->queue, battle->queue_count);
}

bool battle_restore(struct battle *battle)
{
    if (!battle->setup || battle_setup_problem(battle->setup) || !progress_is_sound(battle))
        return false;
    battle->occupied[0] = battle->occupied[1] = battle->things = (struct tile_set){{0}};
    for (int id = 0; id < battle->unit_count; id++) {
        struct battle_unit *unit = &battle->units[id];
        bool is_summon = id >= battle->setup->unit_count;
        if (!unit_is_sound(battle, unit) || (is_summon && unit->condition == UNIT_COMING))
            return false;
        unit->part = is_summon ? PART_FIGHTER : (uint8_t)battle->setup->units[id].part;
        unit_refresh_stats(unit);
        if (unit_is_standing(unit)) {
            if (!tile_set_has(battle_free_tiles(battle), unit->at))
                return false;
            tile_set_add(&battle->occupied[unit->side], unit->at);
            if (unit->sheet->traits.thing)
                tile_set_add(&battle->things, unit->at);
        }
    }
    return true;
}

static bool path_fits(const struct battle *battle, const struct path *path)
{
    for (int i = 0; i < path->length; i++)
        if (i == UNIT_MAX_MOVE || !map_contains(&battle->map, path->tiles[i]))
            return false;
    return true;
}

/* The checks that need only the field, whatever the type. Absent fields are zero, and pass. */
static bool fields_fit(const struct battle *battle, const struct battle_event *event)
{
    int least_amount = event->type == EVENT_MP_CHANGED ? -BATTLE_MAX_AMOUNT : 0;
    bool has_player = (event_type_fields(event->type) & EVENT_HAS_PLAYER) != 0;
    return is_unit_or_nobody(battle, event->source) &&
           (!has_player || event->player < battle->setup->player_count ||
            event->player == BATTLE_AI) &&
           map_contains(&battle->map, event->from) && map_contains(&battle->map, event->to) &&
           within(event->amount, least_amount, BATTLE_MAX_AMOUNT) &&
           (unsigned)event->cause < CAUSE_COUNT && (unsigned)event->motion < MOTION_KIND_COUNT &&
           (unsigned)event->action < ACTION_KIND_COUNT &&
           (unsigned)event->presence < PRESENCE_COUNT && (unsigned)event->ending < ENDING_COUNT &&
           (unsigned)event->working.type < ABILITY_TYPE_COUNT && is_winner_or_draw(event->winner) &&
           path_fits(battle, &event->path) && are_standing(battle, event->units, event->unit_count);
}

static bool is_free(const struct battle *battle, struct tile tile)
{
    return tile_set_has(battle_free_tiles(battle), tile);
}

static bool action_fits(const struct battle *battle, const struct battle_event *event)
{
    const struct battle_unit *unit = &battle->units[event->unit];
    for (int i = 0; i < event->unit_count; i++)
        if (event->units[i] == event->unit || battle->units[event->units[i]].mp < event->amount)
            return false;
    return unit->turn.actions_left > 0 && unit->mp >= event->amount &&
           (event->action != ACTION_ABILITY || event->ability) &&
           (event->action != ACTION_TECH || event->tech) &&
           (event->action != ACTION_ITEM ||
            battle_find_stock(battle, event->unit, event->item) >= 0);
}

static bool fits_standing_unit(const struct battle *battle, const struct battle_event *event)
{
    const struct battle_unit *unit = &battle->units[event->unit];
    switch (event->type) {
    case EVENT_TURN_OPENED:
        return !unit->turn.open && unit_takes_turns(unit) && event->amount <= UNIT_MAX_MOVE;
    case EVENT_BATON_TAKEN:
        return are_standing(battle, (uint8_t[]){event->unit, event->source}, 2) &&
               unit_takes_turns(unit) && !unit->had_baton && event->amount <= UNIT_MAX_MOVE;
    case EVENT_KNACK:
        return sheet_find_knack(unit->sheet, event->knack) >= 0 &&
               (unit->turn.open || event->amount == 0) &&
               unit->turn.move_left + unit->turn.undo_refund + event->amount <= UNIT_MAX_MOVE;
    case EVENT_MARK_MOVED:
        return unit->mark.ability != NULL;
    case EVENT_JOLTED:
        return unit_poise_left(unit) > 1;
    case EVENT_BARRED:
        return event->source != BATTLE_NO_UNIT;
    case EVENT_TURN_SKIPPED:
        return unit->turn.open && event->status;
    case EVENT_TURN_CLOSED:
    case EVENT_TIMED_OUT:
    case EVENT_ONE_MORE:
        return unit->turn.open;
    case EVENT_MOVED:
        return is_free(battle, event->to) &&
               (event->motion != MOTION_WALK || event->amount <= unit->turn.move_left);
    case EVENT_SWAPPED:
        return are_standing(battle, (uint8_t[]){event->unit, event->source}, 2);
    case EVENT_ACTED:
        return action_fits(battle, event);
    case EVENT_MARKED:
        return event->ability != NULL;
    case EVENT_DAMAGED:
    case EVENT_HEALED:
        return within(event->left, 0, unit->stats.hp);
    case EVENT_MP_CHANGED:
        return within(event->left, 0, unit->stats.mp);
    case EVENT_STATUS_ADDED:
        return event->status && within(event->amount, 1, STATUS_MAX_TURNS) &&
               unit_has_room_for(unit, event->status);
    case EVENT_STATUS_RESISTED:
        return event->status != NULL;
    case EVENT_STATUS_REMOVED:
        return unit_find_status(unit, event->status) >= 0;
    case EVENT_PHASE_CHANGED:
        return within(event->amount, 1, unit->sheet->phase_count);
    default:
        return true;
    }
}

static bool fits_unit(const struct battle *battle, const struct battle_event *event)
{
    if (event->type == EVENT_SUMMONED) {
        return event->unit == battle_summon_id(battle) && event->unit != BATTLE_NO_UNIT &&
               are_standing(battle, &event->source, 1) && sheet_is_sound(event->sheet) &&
               is_free(battle, event->to);
    }
    if (event->unit >= battle->unit_count)
        return false;
    const struct battle_unit *unit = &battle->units[event->unit];
    if (event->type == EVENT_HANDED_OVER)
        return setup_allows_on_side(battle->setup, event->player, unit->side);
    if (event->type == EVENT_ARRIVED)
        return unit->condition == UNIT_COMING && is_free(battle, event->to);
    /* These may be the last act of one who has fallen. */
    if (event->type == EVENT_TRIGGERED || event->type == EVENT_REACTED)
        return event->ability || event->terrain;
    if (event->type == EVENT_REVIVED) {
        return unit->condition == UNIT_FALLEN && is_free(battle, event->to) &&
               within(event->left, 1, unit->stats.hp);
    }
    return unit_is_standing(unit) && fits_standing_unit(battle, event);
}

bool event_fits(const struct battle *battle, const struct battle_event *event)
{
    if (event->type == EVENT_STARTED)
        return event->setup && !battle_setup_problem(event->setup);
    if ((unsigned)event->type >= EVENT_TYPE_COUNT || !battle->setup || battle_is_over(battle) ||
        !fields_fit(battle, event))
        return false;
    switch (event->type) {
    case EVENT_ROUND_STARTED:
        return event->amount == battle->round + 1 && event->amount <= battle->setup->round_limit;
    case EVENT_TIME_PASSED:
        return battle->tick + event->amount <= battle->round * TICKS_PER_ROUND;
    case EVENT_TERRAIN_CHANGED:
        return map_can_set(&battle->map, event->to, event->terrain) &&
               (!event->terrain->blocks_movement ||
                battle_unit_at(battle, event->to) == BATTLE_NO_UNIT);
    case EVENT_HELD:
        return event->amount < BATTLE_SIDES && battle->held[event->amount] < UINT8_MAX;
    case EVENT_VISUAL:
    case EVENT_SOUND:
        return event->name != NULL;
    case EVENT_PRESENCE_CHANGED:
        return event->player != BATTLE_AI;
    case EVENT_PAUSED:
    case EVENT_RESUMED:
        return true;
    case EVENT_ENDED:
        return event->ending != ENDING_NONE;
    default:
        return fits_unit(battle, event);
    }
}
