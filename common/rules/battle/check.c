/* Whether a command is allowed. Everything is checked here, before any die is rolled or any event
 * is made, which is why a refusal changes nothing. */
#include "common/rules/battle/apply.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/invariants.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/targeting.h"
#include "common/rules/battle/techs.h"

static enum battle_refusal require(bool condition, enum battle_refusal otherwise)
{
    return condition ? BATTLE_ACCEPTED : otherwise;
}

static bool is_silenced(const struct battle_unit *unit)
{
    for (int i = 0; i < unit->status_count; i++)
        if (unit->statuses[i]->silences)
            return true;
    return false;
}

static enum battle_refusal check_means(const struct battle *battle, const struct battle_unit *unit,
                                       const struct ability *ability)
{
    if (ability->mp_cost > unit->mp)
        return BATTLE_REFUSED_NOT_ENOUGH_MP;
    if (ability->mp_cost > 0 && is_silenced(unit))
        return BATTLE_REFUSED_SILENCED;
    if (ability_find_effect(ability, EFFECT_ESCAPE) && !battle_allows_fleeing(battle, unit->side))
        return BATTLE_REFUSED_CANNOT_FLEE;
    return require(!ability_find_effect(ability, EFFECT_SUMMON) ||
                       battle_can_summon(battle, unit->side),
                   BATTLE_REFUSED_NO_ROOM);
}

static enum battle_refusal check_pass(const struct battle *battle,
                                      const struct battle_command *command)
{
    if (!battle_can_pass(battle, command->unit))
        return BATTLE_REFUSED_NO_BATON;
    uint8_t id = battle_unit_at(battle, command->target);
    if (id == BATTLE_NO_UNIT || id == command->unit || !unit_is_fighter(&battle->units[id]) ||
        battle->units[id].side != battle->units[command->unit].side)
        return BATTLE_REFUSED_INVALID_TARGET;
    return require(!battle->units[id].had_baton && !unit_disabled_by(&battle->units[id]),
                   BATTLE_REFUSED_HAD_BATON);
}

static enum battle_refusal check_choice(const struct battle *battle,
                                        const struct battle_command *command)
{
    const struct battle_unit *unit = &battle->units[command->unit];
    uint8_t partners[TECH_MAX_PARTS - 1];
    switch (command->action) {
    case ACTION_ATTACK:
    case ACTION_DEFEND:
        return BATTLE_ACCEPTED;
    case ACTION_ABILITY:
        if (!command->ability || !unit_knows(unit, command->ability))
            return BATTLE_REFUSED_ABILITY_NOT_KNOWN;
        return require(!command->ability->delayed || !unit->mark.ability,
                       BATTLE_REFUSED_ALREADY_MARKED);
    case ACTION_ITEM:
        return require(battle_find_stock(battle, command->unit, command->item) >= 0,
                       BATTLE_REFUSED_OUT_OF_STOCK);
    case ACTION_FLEE:
        return require(battle_allows_fleeing(battle, unit->side), BATTLE_REFUSED_CANNOT_FLEE);
    case ACTION_PASS:
        return check_pass(battle, command);
    case ACTION_LINK:
        return require(battle_can_link(battle, command->unit), BATTLE_REFUSED_CANNOT_LINK);
    case ACTION_TECH:
        if (!command->tech || !unit_knows_part_of(unit, command->tech))
            return BATTLE_REFUSED_ABILITY_NOT_KNOWN;
        return require(
            battle_tech_partners(battle, command->unit, unit->at, command->tech, partners),
            BATTLE_REFUSED_NO_PARTNER);
    default:
        return BATTLE_REFUSED_INVALID_COMMAND;
    }
}

enum battle_refusal battle_check_action(const struct battle *battle,
                                        const struct battle_command *command)
{
    const struct battle_unit *unit = &battle->units[command->unit];
    if (battle_is_placing(battle))
        return BATTLE_REFUSED_PLACING;
    if (unit->turn.open && unit->turn.actions_left == 0)
        return BATTLE_REFUSED_ALREADY_ACTED;
    enum battle_refusal refusal = check_choice(battle, command);
    const struct ability *ability = battle_command_ability(battle, command);
    return refusal != BATTLE_ACCEPTED || !ability ? refusal : check_means(battle, unit, ability);
}

static enum battle_refusal check_act(const struct battle *battle,
                                     const struct battle_command *command)
{
    enum battle_refusal refusal = battle_check_action(battle, command);
    const struct ability *ability = battle_command_ability(battle, command);
    if (refusal != BATTLE_ACCEPTED || !ability)
        return refusal;
    struct tile from = battle->units[command->unit].at;
    return battle_check_target(battle, command->unit, from, ability,
                               ability->aim == AIM_SELF ? from : command->target);
}

static enum battle_refusal check_destination(const struct battle *battle, struct tile to)
{
    if (!map_contains(&battle->map, to))
        return BATTLE_REFUSED_OFF_MAP;
    if (!tile_set_has(battle->map.floor, to))
        return BATTLE_REFUSED_TILE_BLOCKED;
    return require(tile_set_has(battle_free_tiles(battle), to), BATTLE_REFUSED_TILE_OCCUPIED);
}

static enum battle_refusal check_move(const struct battle *battle,
                                      const struct battle_command *command)
{
    enum battle_refusal refusal = check_destination(battle, command->target);
    if (refusal != BATTLE_ACCEPTED)
        return refusal;
    return require(tile_set_has(battle_reach(battle, command->unit), command->target),
                   BATTLE_REFUSED_OUT_OF_RANGE);
}

static enum battle_refusal check_undo(const struct battle *battle, const struct unit_turn *turn)
{
    if (turn->undo_refund == 0)
        return BATTLE_REFUSED_NOTHING_TO_UNDO;
    if (turn->undos_used >= TURN_MAX_UNDOS)
        return BATTLE_REFUSED_NO_UNDOS_LEFT;
    return check_destination(battle, turn->undo_to);
}

static bool is_player(const struct battle *battle, int player)
{
    return player < battle->setup->player_count;
}

static enum battle_refusal check_sender(const struct battle *battle,
                                        const struct battle_command *command)
{
    switch (command->type) {
    case COMMAND_MOVE:
    case COMMAND_ACT:
    case COMMAND_UNDO:
    case COMMAND_END_TURN:
        return require(command->player == battle->units[command->unit].commander ||
                           command->player == battle_controller(battle, command->unit),
                       BATTLE_REFUSED_NOT_YOUR_UNIT);
    case COMMAND_HAND_OVER:
        return require(is_player(battle, command->player) &&
                           (command->player == battle->units[command->unit].commander ||
                            command->player == battle->units[command->unit].owner),
                       BATTLE_REFUSED_NOT_YOUR_UNIT);
    case COMMAND_PRESENCE:
    case COMMAND_PAUSE:
        return require(is_player(battle, command->player), BATTLE_REFUSED_NOT_ALLOWED);
    case COMMAND_RESUME:
        return require(is_player(battle, command->player) || command->player == BATTLE_AI,
                       BATTLE_REFUSED_NOT_ALLOWED);
    case COMMAND_ADVANCE:
    case COMMAND_TIMEOUT:
    case COMMAND_FORFEIT:
        return require(command->player == BATTLE_AI, BATTLE_REFUSED_NOT_ALLOWED);
    default:
        return BATTLE_REFUSED_INVALID_COMMAND;
    }
}

static bool is_for_a_turn(enum command_type type)
{
    return type == COMMAND_MOVE || type == COMMAND_ACT || type == COMMAND_UNDO ||
           type == COMMAND_END_TURN || type == COMMAND_TIMEOUT;
}

static enum battle_refusal check_moment(const struct battle *battle,
                                        const struct battle_command *command)
{
    bool for_a_turn = is_for_a_turn(command->type);
    if (for_a_turn && command->step != battle->units[command->unit].step)
        return BATTLE_REFUSED_STALE_STEP;
    if (battle_is_over(battle))
        return BATTLE_REFUSED_BATTLE_OVER;
    if (for_a_turn && !battle->units[command->unit].turn.open)
        return BATTLE_REFUSED_NOT_YOUR_TURN;
    return require(!battle->paused || !(for_a_turn || command->type == COMMAND_ADVANCE),
                   BATTLE_REFUSED_PAUSED);
}

static enum battle_refusal check_hand_over(const struct battle *battle,
                                           const struct battle_command *command)
{
    const struct battle_unit *unit = &battle->units[command->unit];
    if (!setup_allows_on_side(battle->setup, command->recipient, unit->side))
        return BATTLE_REFUSED_NOT_AN_ALLY;
    return require(command->recipient != unit->commander, BATTLE_REFUSED_NO_CHANGE);
}

static enum battle_refusal check_advance(const struct battle *battle, int ticks)
{
    if (battle->setup->pace != PACE_ACTIVE || ticks < 1 || ticks > ADVANCE_MAX_TICKS)
        return BATTLE_REFUSED_INVALID_COMMAND;
    return require(!battle_is_placing(battle), BATTLE_REFUSED_PLACING);
}

static enum battle_refusal check_rules(const struct battle *battle,
                                       const struct battle_command *command)
{
    switch (command->type) {
    case COMMAND_MOVE:
        return check_move(battle, command);
    case COMMAND_ACT:
        return check_act(battle, command);
    case COMMAND_UNDO:
        return check_undo(battle, &battle->units[command->unit].turn);
    case COMMAND_HAND_OVER:
        return check_hand_over(battle, command);
    case COMMAND_PRESENCE:
        if ((unsigned)command->presence >= PRESENCE_COUNT)
            return BATTLE_REFUSED_INVALID_COMMAND;
        return require(command->presence != battle->presence[command->player],
                       BATTLE_REFUSED_NO_CHANGE);
    case COMMAND_PAUSE:
    case COMMAND_RESUME:
        if (!battle->setup->can_pause)
            return BATTLE_REFUSED_CANNOT_PAUSE;
        return require(battle->paused != (command->type == COMMAND_PAUSE),
                       BATTLE_REFUSED_NO_CHANGE);
    case COMMAND_ADVANCE:
        return check_advance(battle, command->ticks);
    case COMMAND_TIMEOUT:
        return require(battle_controller(battle, command->unit) != BATTLE_AI,
                       BATTLE_REFUSED_INVALID_COMMAND);
    case COMMAND_FORFEIT:
        return require(command->side < BATTLE_SIDES || command->side == BATTLE_NO_SIDE,
                       BATTLE_REFUSED_INVALID_COMMAND);
    default:
        return BATTLE_ACCEPTED;
    }
}

enum battle_refusal battle_check(const struct battle *battle, const struct battle_command *command)
{
    bool names_a_unit = is_for_a_turn(command->type) || command->type == COMMAND_HAND_OVER;
    if (names_a_unit && (command->unit < 0 || command->unit >= battle->unit_count))
        return BATTLE_REFUSED_UNKNOWN_UNIT;
    enum battle_refusal refusal = check_sender(battle, command);
    if (refusal == BATTLE_ACCEPTED)
        refusal = check_moment(battle, command);
    return refusal == BATTLE_ACCEPTED ? check_rules(battle, command) : refusal;
}
