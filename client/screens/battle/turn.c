/* The steps of a turn, and sending its orders. */
#include "client/screens/battle/turn.h"

#include <string.h>

#include "client/core/app.h"
#include "client/link/link.h"
#include "client/screens/battle/commands.h"
#include "client/screens/battle/hints.h"
#include "client/screens/battle/walks.h"
#include "common/codec/battle/commands.h"
#include "common/rules/battle/battle.h"

struct advice turn_advice(const struct fight *fight)
{
    return (struct advice){
        .battle = fight->scene.battle,
        .lore = &fight->scene.lore,
        .foreign = !battle_mirror_shares_rules(follower_mirror(fight->follower)),
        .options = fight->options,
    };
}

bool fight_is_of(const struct fight *fight, const struct json *message)
{
    return json_get_integer(message, "battle", -1) ==
           battle_mirror_id(follower_mirror(fight->follower));
}

struct json *fight_params(const struct fight *fight)
{
    return params_integer("battle", battle_mirror_id(follower_mirror(fight->follower)));
}

static void go_to(struct screen *screen, enum step step, size_t row)
{
    fight_of(screen)->step = step;
    screen->cursor = row;
    screen->last_row.identity = 0; /* these are other rows, so none is to be followed */
}

static void begin_choosing(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    struct advice advice = turn_advice(fight);
    fight->cursor = advice.battle->units[fight->unit].at;
    fight->command = commands_likeliest(&advice, fight->unit);
    go_to(screen, STEP_COMMANDS, commands_index(&advice, fight->unit, fight->command));
}

static void on_options(struct screen *screen, const struct link_reply *reply)
{
    struct fight *fight = fight_of(screen);
    if (--fight->options_awaited == 0 && reply->result && fight->unit != BATTLE_NO_UNIT) {
        json_free(fight->options);
        fight->options = json_copy(json_get(reply->result, "options"));
        if (fight->step == STEP_COMMANDS)
            begin_choosing(screen);
    }
}

static void ask_for_options(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    if (turn_advice(fight).foreign) {
        struct json *params = fight_params(fight);
        json_add_integer(params, "unit", fight->unit);
        fight->options_awaited++;
        screen_request(screen, "battle.options", params, on_options);
    }
}

void turn_select(struct screen *screen, int unit)
{
    struct fight *fight = fight_of(screen);
    fight->unit = (uint8_t)unit;
    fight->unit_step = fight->scene.battle->units[unit].step;
    json_free(fight->options);
    fight->options = NULL;
    ask_for_options(screen);
    begin_choosing(screen);
}

bool turn_can_order(const struct fight *fight, int unit)
{
    const struct battle *battle = fight->scene.battle;
    return unit < battle->unit_count && battle->units[unit].turn.open && !battle->paused &&
           !battle_is_over(battle) && scene_commands(&fight->scene, unit);
}

uint8_t turn_next_unit(const struct fight *fight)
{
    int count = fight->scene.battle->unit_count;
    int first = fight->unit == BATTLE_NO_UNIT ? 0 : fight->unit + 1;
    for (int offset = 0; offset < count; offset++) {
        int unit = (first + offset) % count;
        if (unit != fight->unit && turn_can_order(fight, unit))
            return (uint8_t)unit;
    }
    return BATTLE_NO_UNIT;
}

/* Someone else has acted in the middle of this player's choice. */
static void refresh_choice(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    ask_for_options(screen);
    if (fight->step != STEP_AIM)
        return;
    struct advice advice = turn_advice(fight);
    struct battle_command action = fight->aims.action;
    bool had_target = tile_set_has(fight->aims.possible, fight->cursor);
    aims_find(&advice, &action, &fight->aims);
    if (had_target && !tile_set_has(fight->aims.possible, fight->cursor)) {
        /* Aiming on at another would let a key that is already on its way strike that one. */
        begin_choosing(screen);
        app_notice(screen->app, STYLE_WARNING, "That target is gone. Choose again.");
    }
}

void turn_follow(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    if (turn_can_order(fight, fight->unit)) {
        if (fight->scene.battle->units[fight->unit].step == fight->unit_step)
            refresh_choice(screen);
        else
            turn_select(screen, fight->unit);
        return;
    }
    bool was_waiting = fight->unit == BATTLE_NO_UNIT;
    uint8_t next = turn_next_unit(fight);
    if (next == BATTLE_NO_UNIT) {
        fight->unit = BATTLE_NO_UNIT;
        go_to(screen, STEP_WATCH, was_waiting ? screen->cursor : 0);
        return;
    }
    turn_select(screen, next);
    if (was_waiting)
        app_ring(screen->app);
}

void turn_open_list(struct screen *screen, enum command_row command)
{
    struct fight *fight = fight_of(screen);
    struct advice advice = turn_advice(fight);
    fight->command = command;
    go_to(screen, STEP_LIST, commands_likeliest_entry(&advice, fight->unit, command));
}

void turn_start_move(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    struct advice advice = turn_advice(fight);
    struct walk walks[WALKS_SUGGESTED_MAX];
    if (walks_suggest(&advice, fight->unit, walks) > 0)
        fight->cursor = walks[0].tile;
    fight->command = ROW_MOVE;
    go_to(screen, STEP_MOVE, 0);
}

void turn_start_aim(struct screen *screen, const struct battle_command *action)
{
    struct fight *fight = fight_of(screen);
    struct advice advice = turn_advice(fight);
    hints_learn(screen);
    aims_find(&advice, action, &fight->aims);
    fight->cursor =
        fight->aims.count > 0 ? fight->aims.suggested[0] : advice.battle->units[fight->unit].at;
    fight->command = commands_row_of(action->action);
    fight->list_row = screen->cursor;
    go_to(screen, STEP_AIM, 0);
}

void turn_start_look(struct screen *screen)
{
    go_to(screen, STEP_LOOK, 0);
}

bool turn_back(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    if (fight->step == STEP_WATCH || fight->step == STEP_COMMANDS)
        return false;
    struct advice advice = turn_advice(fight);
    fight->cursor = advice.battle->units[fight->unit].at;
    if (fight->step == STEP_AIM && fight->command != ROW_ATTACK)
        go_to(screen, STEP_LIST, fight->list_row);
    else
        go_to(screen, STEP_COMMANDS, commands_index(&advice, fight->unit, fight->command));
    return true;
}

/* The walk has been made, and its events have arrived. The action goes only if it still fits. */
static void send_follow_up(struct screen *screen)
{
    struct fight *fight = fight_of(screen);
    struct battle_command action = fight->follow_up;
    if (turn_can_order(fight, action.unit)) {
        action.step = fight->scene.battle->units[action.unit].step;
        turn_send(screen, &action);
    }
}

static void on_answered(struct screen *screen, const struct link_reply *reply)
{
    struct fight *fight = fight_of(screen);
    bool follows_up =
        fight->has_follow_up && reply->result && !follower_is_fetching(fight->follower);
    fight->sending = false;
    fight->has_follow_up = false;
    if (follows_up)
        send_follow_up(screen);
    else if (!reply->result && strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) != 0)
        app_notice(screen->app, STYLE_WARNING, "%s", reply->message);
}

void turn_send(struct screen *screen, const struct battle_command *order)
{
    struct fight *fight = fight_of(screen);
    if (!fight->sending) {
        fight->sending = true;
        hints_learn(screen);
        int64_t battle = battle_mirror_id(follower_mirror(fight->follower));
        screen_request(screen, order_method(order), order_encode(order, battle), on_answered);
    }
}

static enum battle_refusal walk_to(struct screen *screen, struct tile tile)
{
    const struct fight *fight = fight_of(screen);
    struct advice advice = turn_advice(fight);
    struct battle_command move = battle_order(advice.battle, fight->unit, COMMAND_MOVE);
    move.target = tile;
    if (!tile_set_has(advice_reach(&advice, fight->unit), tile)) {
        enum battle_refusal refusal = battle_check(advice.battle, &move);
        return refusal != BATTLE_ACCEPTED ? refusal : BATTLE_REFUSED_OUT_OF_RANGE;
    }
    turn_send(screen, &move);
    return BATTLE_ACCEPTED;
}

static enum battle_refusal strike_at(struct screen *screen, struct tile tile)
{
    struct fight *fight = fight_of(screen);
    struct advice advice = turn_advice(fight);
    struct plan plan;
    aims_plan(&advice, &fight->aims, tile, &plan);
    if (plan.refusal != BATTLE_ACCEPTED)
        return plan.refusal;
    if (!plan.walks) {
        turn_send(screen, &plan.command);
        return BATTLE_ACCEPTED;
    }
    enum battle_refusal refusal = walk_to(screen, plan.from);
    fight->has_follow_up = refusal == BATTLE_ACCEPTED;
    fight->follow_up = plan.command;
    return refusal;
}

void turn_confirm_tile(struct screen *screen, struct tile tile)
{
    struct fight *fight = fight_of(screen);
    if (fight->sending)
        return;
    fight->cursor = tile;
    enum battle_refusal refusal =
        fight->step == STEP_MOVE ? walk_to(screen, tile) : strike_at(screen, tile);
    if (refusal != BATTLE_ACCEPTED)
        app_notice(screen->app, STYLE_WARNING, "%s", battle_refusal_sentence(refusal));
}
