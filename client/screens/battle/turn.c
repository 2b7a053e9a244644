/* The steps of a turn, and sending its orders. */
#include "client/screens/battle/turn.h"

#include <string.h>

#include "client/screens/battle/commands.h"
#include "client/screens/battle/hints.h"
#include "client/screens/battle/walks.h"
#include "common/codec/battle/commands.h"
#include "common/rules/battle/battle.h"

struct advice turn_advice(const struct battle_screen *state)
{
    return (struct advice){state->viewpoint.battle, &state->viewpoint.knowledge};
}

bool battle_screen_is_about(const struct battle_screen *state, const struct json *message)
{
    return json_get_integer(message, "battle", -1) ==
           battle_mirror_id(follower_mirror(state->follower));
}

struct json *battle_screen_params(const struct battle_screen *state)
{
    return params_integer("battle", battle_mirror_id(follower_mirror(state->follower)));
}

static void go_to(struct screen *screen, enum step step, size_t row)
{
    state_of(screen)->step = step;
    state_of(screen)->is_hovering = false;
    state_of(screen)->last_order.is_fresh &= step == STEP_WATCH || step == STEP_COMMANDS;
    screen_put_cursor(screen, row);
}

static void begin_choosing(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    state->cursor = advice.battle->units[state->unit].at;
    state->command = commands_likeliest(&advice, state->unit);
    go_to(screen, STEP_COMMANDS, commands_index(&advice, state->unit, state->command));
}

void turn_select(struct screen *screen, int unit)
{
    struct battle_screen *state = state_of(screen);
    state->counsel = (struct label){{0}}; /* it was for another golem, or an earlier step */
    state->unit = (uint8_t)unit;
    state->unit_step = state->viewpoint.battle->units[unit].step;
    state->unit_actions = state->viewpoint.battle->units[unit].turn.actions_left;
    begin_choosing(screen);
}

bool turn_can_order(const struct battle_screen *state, int unit)
{
    const struct battle *battle = state->viewpoint.battle;
    return unit < battle->unit_count && battle->units[unit].turn.open && !battle->paused &&
           !battle_is_over(battle) && viewpoint_commands(&state->viewpoint, unit);
}

uint8_t turn_next_unit(const struct battle_screen *state)
{
    int count = state->viewpoint.battle->unit_count;
    int first = state->unit == BATTLE_NO_UNIT ? 0 : state->unit + 1;
    for (int offset = 0; offset < count; offset++) {
        int unit = (first + offset) % count;
        if (unit != state->unit && turn_can_order(state, unit))
            return (uint8_t)unit;
    }
    return BATTLE_NO_UNIT;
}

/* Someone else has acted in the middle of this player's choice. */
static void refresh_choice(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    if (state->step != STEP_AIM)
        return;
    struct advice advice = turn_advice(state);
    struct battle_command action = state->aims.action;
    bool had_target = tile_set_has(state->aims.possible, state->cursor);
    aims_find(&advice, &action, &state->aims);
    if (had_target && !tile_set_has(state->aims.possible, state->cursor)) {
        /* Aiming on at another would let a key that is already on its way strike that one. */
        begin_choosing(screen);
        app_notice(screen->app, STYLE_WARNING, "That target is gone. Choose again.");
    }
}

/* A golem that has just passed the baton to another of this player's hands over the cursor too. */
static int unit_after_order(const struct battle_screen *state)
{
    const struct battle *battle = state->viewpoint.battle;
    for (int unit = 0; state->command == ROW_PASS && unit < battle->unit_count; unit++)
        if (battle->units[unit].turn.has_baton && turn_can_order(state, unit))
            return unit;
    return state->unit;
}

/* A blast is at its best before the others have walked into it, or scattered the foes. */
static int unit_to_begin(const struct battle_screen *state, int otherwise)
{
    struct advice advice = turn_advice(state);
    for (int unit = 0; unit < advice.battle->unit_count; unit++)
        if (turn_can_order(state, unit) && commands_can_blast(&advice, unit))
            return unit;
    return otherwise;
}

void turn_follow(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    state->counsel = (struct label){{0}}; /* it was for the battle as it stood */
    if (turn_can_order(state, state->unit)) {
        const struct battle_unit *unit = &state->viewpoint.battle->units[state->unit];
        /* An ally can give it an action while its cursor rests on End turn. */
        bool can_act_again =
            state->step == STEP_COMMANDS && state->unit_actions == 0 && unit->turn.actions_left > 0;
        if (unit->step == state->unit_step && !can_act_again)
            refresh_choice(screen);
        else
            turn_select(screen, unit_after_order(state));
        return;
    }
    bool was_waiting = state->unit == BATTLE_NO_UNIT;
    uint8_t next = turn_next_unit(state);
    if (next == BATTLE_NO_UNIT) {
        state->unit = BATTLE_NO_UNIT;
        go_to(screen, STEP_WATCH, was_waiting ? screen->cursor : 0);
        return;
    }
    turn_select(screen, was_waiting ? unit_to_begin(state, next) : next);
    if (was_waiting)
        app_ring(screen->app);
}

void turn_open_list(struct screen *screen, enum command_row command)
{
    struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    state->command = command;
    go_to(screen, STEP_LIST, commands_likeliest_entry(&advice, state->unit, command));
}

void turn_start_move(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    struct walk walks[WALKS_SUGGESTED_MAX];
    if (walks_suggest(&advice, state->unit, walks) > 0)
        state->cursor = walks[0].tile;
    state->command = ROW_MOVE;
    go_to(screen, STEP_MOVE, 0);
}

void turn_start_aim(struct screen *screen, const struct battle_command *action)
{
    struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    hints_learn(screen);
    aims_find(&advice, action, &state->aims);
    state->cursor =
        state->aims.count > 0 ? state->aims.suggested[0] : advice.battle->units[state->unit].at;
    state->command = commands_row_of(action->action);
    state->list_row = screen->cursor;
    go_to(screen, STEP_AIM, 0);
}

void turn_start_look(struct screen *screen)
{
    go_to(screen, STEP_LOOK, 0);
}

bool turn_back(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    if (state->step == STEP_WATCH || state->step == STEP_COMMANDS)
        return false;
    struct advice advice = turn_advice(state);
    state->cursor = advice.battle->units[state->unit].at;
    if (state->step == STEP_AIM && state->command != ROW_ATTACK)
        go_to(screen, STEP_LIST, state->list_row);
    else
        go_to(screen, STEP_COMMANDS, commands_index(&advice, state->unit, state->command));
    return true;
}

/* The walk has been made, and its events have arrived. The action goes only if it still fits. */
static void send_follow_up(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    struct battle_command action = state->follow_up;
    if (turn_can_order(state, action.unit)) {
        action.step = state->viewpoint.battle->units[action.unit].step;
        turn_send(screen, &action);
    }
}

static void on_answered(struct screen *screen, const struct link_reply *reply)
{
    struct battle_screen *state = state_of(screen);
    bool follows_up =
        state->has_follow_up && reply->result && !follower_is_fetching(state->follower);
    state->sending = false;
    state->has_follow_up = false;
    if (follows_up)
        send_follow_up(screen);
    else if (!reply->result && strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) != 0)
        app_notice(screen->app, STYLE_WARNING, "%s", reply->message);
}

static void remember_order(struct battle_screen *state, const struct battle_command *order)
{
    const struct battle *battle = state->viewpoint.battle;
    bool says_to_end = order->type == COMMAND_END_TURN ||
                       (order->type == COMMAND_ACT && order->action == ACTION_DEFEND);
    state->last_order.is_fresh = !says_to_end && !battle_is_placing(battle);
    state->last_order.unit = order->unit;
    state->last_order.round = battle->round;
}

void turn_send(struct screen *screen, const struct battle_command *order)
{
    struct battle_screen *state = state_of(screen);
    if (!state->sending) {
        state->sending = true;
        hints_learn(screen);
        remember_order(state, order);
        int64_t battle = battle_mirror_id(follower_mirror(state->follower));
        screen_request(screen, order_method(order), order_encode(order, battle), on_answered);
    }
}

/* A golem with nothing left to do has its turn ended for it, and the next is selected. */
static bool last_turn_ended_itself(const struct battle_screen *state)
{
    const struct battle *battle = state->viewpoint.battle;
    return state->last_order.is_fresh && (battle->round != state->last_order.round ||
                                          !battle->units[state->last_order.unit].turn.open);
}

void turn_end(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    const struct viewpoint *viewpoint = &state->viewpoint;
    const struct battle *battle = viewpoint->battle;
    /* Plain mode is left out, since a script there cannot answer. */
    if (last_turn_ended_itself(state) && battle->units[state->unit].turn.actions_left > 0 &&
        !app_is_plain(screen->app)) {
        state->last_order.is_fresh = false;
        app_notice(screen->app, STYLE_WARNING,
                   "The last turn ended by itself. End turn again to skip %s's.",
                   viewpoint_name(viewpoint, state->unit).text);
        return;
    }
    struct battle_command end = battle_order(battle, state->unit, COMMAND_END_TURN);
    turn_send(screen, &end);
}

void turn_accept_places(struct screen *screen)
{
    struct battle_screen *state = state_of(screen);
    const struct battle *battle = state->viewpoint.battle;
    if (state->sending)
        return;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        struct battle_command stay = battle_order(battle, unit, COMMAND_END_TURN);
        if (turn_can_order(state, unit)) {
            state->sending = false; /* each golem has its own step, so these need not wait */
            turn_send(screen, &stay);
        }
    }
}

static enum battle_refusal walk_to(struct screen *screen, struct tile tile)
{
    const struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    struct battle_command move = battle_order(advice.battle, state->unit, COMMAND_MOVE);
    move.target = tile;
    enum battle_refusal refusal = battle_check(advice.battle, &move);
    if (refusal == BATTLE_ACCEPTED)
        turn_send(screen, &move);
    return refusal;
}

static enum battle_refusal strike_at(struct screen *screen, struct tile tile)
{
    struct battle_screen *state = state_of(screen);
    struct advice advice = turn_advice(state);
    struct plan plan;
    aims_plan(&advice, &state->aims, tile, &plan);
    if (plan.refusal != BATTLE_ACCEPTED)
        return plan.refusal;
    if (!plan.walks) {
        turn_send(screen, &plan.command);
        return BATTLE_ACCEPTED;
    }
    enum battle_refusal refusal = walk_to(screen, plan.from);
    state->has_follow_up = refusal == BATTLE_ACCEPTED;
    state->follow_up = plan.command;
    return refusal;
}

void turn_confirm_tile(struct screen *screen, struct tile tile)
{
    struct battle_screen *state = state_of(screen);
    if (state->sending)
        return;
    state->cursor = tile;
    enum battle_refusal refusal =
        state->step == STEP_MOVE ? walk_to(screen, tile) : strike_at(screen, tile);
    if (refusal != BATTLE_ACCEPTED)
        app_notice(screen->app, STYLE_WARNING, "%s", battle_refusal_sentence(refusal));
}
