/* Turns a command that has passed its checks into events. */
#include "common/rules/battle/action.h"
#include "common/rules/battle/apply.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/turns.h"

void battle_start(struct battle *battle, const struct battle_setup *setup, struct dice dice,
                  const struct event_sink *sink)
{
    struct resolver resolver = {.battle = battle, .dice = dice, .sink = sink};
    resolver_emit(&resolver, &(struct battle_event){.type = EVENT_STARTED, .setup = setup});
    int head_start =
        pace_uses_gauges(setup->pace) && !setup->no_luck ? setup->tactics.head_start : 0;
    for (uint8_t id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        if (head_start > 0 && unit_takes_turns(unit)) {
            int roll = dice.roll(dice.context, ROLL_INITIATIVE, head_start + 1);
            resolver_emit(&resolver, &(struct battle_event){
                                         .type = EVENT_HEAD_START, .unit = id, .amount = roll});
        }
        if (setup->placement && unit_is_fighter(unit) &&
            !tile_set_is_empty(setup->starts[unit->side]))
            resolver_announce(&resolver, EVENT_TURN_OPENED, id);
    }
    turns_continue(&resolver);
}

static void change_presence(struct resolver *resolver, uint8_t player,
                            enum player_presence presence)
{
    resolver_emit(resolver, &(struct battle_event){.type = EVENT_PRESENCE_CHANGED,
                                                   .player = player,
                                                   .presence = presence});
}

static void move(struct resolver *resolver, uint8_t unit, struct tile to)
{
    const struct battle *battle = resolver->battle;
    struct route route;
    if (battle_is_placing(battle)) {
        resolver_jump(resolver, unit, MOTION_PLACE, to);
        turns_close(resolver, unit);
    } else if (battle_route(battle, unit, to, battle->units[unit].turn.move_left, &route)) {
        resolver_travel(resolver, unit, BATTLE_NO_UNIT, MOTION_WALK, &route.path, route.cost);
        action_settle(resolver);
    }
}

static void follow_order(struct resolver *resolver, const struct battle_command *command)
{
    uint8_t unit = (uint8_t)command->unit;
    if (command->player != battle_controller(resolver->battle, unit))
        change_presence(resolver, command->player, PRESENCE_PRESENT);
    switch (command->type) {
    case COMMAND_MOVE:
        move(resolver, unit, command->target);
        break;
    case COMMAND_ACT:
        action_resolve(resolver, command);
        if (command->action == ACTION_DEFEND)
            turns_close(resolver, unit);
        break;
    case COMMAND_UNDO:
        resolver_jump(resolver, unit, MOTION_UNDO, resolver->battle->units[unit].turn.undo_to);
        break;
    default:
        turns_close(resolver, unit);
    }
}

static void time_out(struct resolver *resolver, uint8_t id)
{
    const struct battle_unit *unit = &resolver->battle->units[id];
    resolver_announce(resolver, EVENT_TIMED_OUT, id);
    if (unit->turn.actions_left > 0)
        action_resolve(resolver, &(struct battle_command){.unit = id, .action = ACTION_DEFEND});
    turns_close(resolver, id);
    if (unit->timeouts >= TIMEOUTS_BEFORE_AI)
        change_presence(resolver, unit->commander, PRESENCE_ABSENT);
}

static void resolve(struct resolver *resolver, const struct battle_command *command)
{
    switch (command->type) {
    case COMMAND_HAND_OVER:
        resolver_emit(resolver, &(struct battle_event){.type = EVENT_HANDED_OVER,
                                                       .unit = (uint8_t)command->unit,
                                                       .player = command->recipient});
        break;
    case COMMAND_PRESENCE:
        change_presence(resolver, command->player, command->presence);
        break;
    case COMMAND_PAUSE:
    case COMMAND_RESUME:
        resolver_emit(resolver,
                      &(struct battle_event){.type = command->type == COMMAND_PAUSE ? EVENT_PAUSED
                                                                                    : EVENT_RESUMED,
                                             .player = command->player});
        break;
    case COMMAND_ADVANCE:
        turns_advance(resolver, command->ticks);
        break;
    case COMMAND_TIMEOUT:
        time_out(resolver, (uint8_t)command->unit);
        break;
    case COMMAND_FORFEIT:
        turns_end_battle(resolver, ENDING_FORFEIT,
                         command->side == BATTLE_NO_SIDE ? BATTLE_NO_SIDE : 1 - command->side);
        break;
    default:
        follow_order(resolver, command);
    }
}

enum battle_refusal battle_play(struct battle *battle, const struct battle_command *command,
                                struct dice dice, const struct event_sink *sink)
{
    enum battle_refusal refusal = battle_check(battle, command);
    if (refusal == BATTLE_ACCEPTED) {
        struct resolver resolver = {.battle = battle, .dice = dice, .sink = sink};
        resolve(&resolver, command);
        turns_continue(&resolver);
    }
    return refusal;
}
