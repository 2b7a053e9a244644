/* The `battle.*` methods with which players fight. */
#include "common/codec/battle/commands.h"
#include "server/api/arena/arena_methods.h"
#include "server/arena/battles/attendance.h"
#include "server/arena/battles/hints.h"
#include "server/arena/battles/latecomers.h"
#include "server/arena/battles/pauses.h"
#include "server/arena/lobby/following.h"
#include "server/arena/rooms/starting.h"

static void refuse(struct call *call, enum battle_refusal refusal)
{
    call_refuse(call, battle_refusal_word(refusal), battle_refusal_sentence(refusal));
}

/* Which parameters an action needs depends on the action, so the rules are the first to miss one.
 * That keeps the order of checks. False if the refusal has another cause. */
static bool refuse_as_missing(struct call *call, enum battle_refusal refusal)
{
    static const struct {
        enum battle_refusal refusal;
        const char *field;
        const char *sentence;
    } needs[] = {
        {BATTLE_REFUSED_OFF_MAP, "target", "'target' is required for that action."},
        {BATTLE_REFUSED_ABILITY_NOT_KNOWN, "ability", "'ability' is required for that action."},
        {BATTLE_REFUSED_OUT_OF_STOCK, "item", "'item' is required for that action."},
    };
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++) {
        if (needs[i].refusal == refusal && json_get(call->params, needs[i].field) == NULL) {
            call_refuse_field(call, needs[i].field, needs[i].sentence);
            return true;
        }
    }
    return false;
}

static void answer(struct call *call, const struct live_battle *live, enum battle_refusal refusal)
{
    if (refusal != BATTLE_ACCEPTED) {
        refuse(call, refusal);
        return;
    }
    struct json *result = json_new_object();
    json_add_integer(result, "seq", live->now.seq);
    call_reply(call, result);
}

static void submit(struct call *call, struct live_battle *live,
                   const struct battle_command *command)
{
    enum battle_refusal refusal = live_submit(live, command);
    if (command->type != COMMAND_ACT || !refuse_as_missing(call, refusal))
        answer(call, live, refusal);
}

/* The caller's index among the battle's players; -1 for a spectator, or one who has given up. */
static int find_caller(const struct call *call, const struct live_battle *live)
{
    int player = match_find_entrant(&live->match, call->account->id);
    return player >= 0 && !live_is_over(live) && attendance_has_given_up(live, player) ? -1
                                                                                       : player;
}

static void give_order(struct arena *arena, struct call *call, enum command_type type)
{
    struct live_battle *live = call_battle(arena, call);
    if (live == NULL)
        return;
    int player = find_caller(call, live);
    if (player < 0) {
        refuse(call, BATTLE_REFUSED_NOT_YOUR_UNIT);
        return;
    }
    /* The AI plays an absent player's turns at once, so no order of theirs could be in time. Any
     * order shows that they are there, even one that is then refused. */
    attendance_bring_back(live, player);
    struct battle_command order =
        order_decode(call->params, live->now.battle.setup, type, (uint8_t)player);
    submit(call, live, &order);
}

static void move(void *context, struct call *call)
{
    give_order(context, call, COMMAND_MOVE);
}

static void act(void *context, struct call *call)
{
    give_order(context, call, COMMAND_ACT);
}

static void end_turn(void *context, struct call *call)
{
    give_order(context, call, COMMAND_END_TURN);
}

static void undo(void *context, struct call *call)
{
    give_order(context, call, COMMAND_UNDO);
}

/* As call_battle, for a battle that the caller is fighting in now. Sets the command's sender. */
static struct live_battle *call_own_battle(struct arena *arena, struct call *call,
                                           struct battle_command *command)
{
    struct live_battle *live = call_battle(arena, call);
    if (live == NULL)
        return NULL;
    int player = find_caller(call, live);
    if (player < 0) {
        call_answer_arena(call, ARENA_REFUSED_NOT_IN_BATTLE);
        return NULL;
    }
    if (live_is_over(live)) {
        refuse(call, BATTLE_REFUSED_BATTLE_OVER);
        return NULL;
    }
    command->player = (uint8_t)player;
    return live;
}

/* In ranked and tournament matches skill decides, so nobody may have the AI play for them. */
static bool refuses_ai_help(struct call *call, const struct live_battle *live)
{
    if (!terms_are_binding(&live->match.terms))
        return false;
    call_refuse(call, arena_refusal_word(ARENA_REFUSED_WRONG_MODE),
                "The AI cannot play for you in a ranked or tournament match.");
    return true;
}

static void on_hint(void *context, struct json *hint)
{
    if (hint != NULL)
        call_reply(context, hint);
    else
        refuse(context, BATTLE_REFUSED_NOT_YOUR_TURN);
}

static void hint(void *context, struct call *call)
{
    struct battle_command sender = {0};
    struct live_battle *live = call_own_battle(context, call, &sender);
    if (live == NULL || refuses_ai_help(call, live))
        return;
    const struct battle *battle = &live->now.battle;
    uint32_t unknown = 0;
    JSON_EACH (unit, json_get(call->params, "unknown"))
        unknown |= unit_bit((int)json_integer(unit, 0));
    for (int unit = 0; unit < battle->unit_count && !battle->paused; unit++) {
        if (battle->units[unit].turn.open && battle_controller(battle, unit) == sender.player) {
            hints_ask(live, unit, unknown, on_hint, call);
            return;
        }
    }
    refuse(call, BATTLE_REFUSED_NOT_YOUR_TURN);
}

/* The person with this name who is still in the battle, or -1. */
static int find_named(struct arena *arena, const struct live_battle *live, const char *name)
{
    const struct account *account = accounts_find_named(arena->services.accounts, name);
    return account != NULL && account->battle == live->id
               ? match_find_entrant(&live->match, account->id)
               : -1;
}

static void hand_over(void *context, struct call *call)
{
    struct battle_command command = {
        .type = COMMAND_HAND_OVER,
        .unit = json_get_int(call->params, "unit", -1),
    };
    struct live_battle *live = call_own_battle(context, call, &command);
    const char *name = json_get_string(call->params, "to", NULL);
    if (live == NULL || (name == NULL && refuses_ai_help(call, live)))
        return;
    int recipient = name != NULL ? find_named(context, live, name) : BATTLE_AI;
    if (recipient < 0) {
        refuse(call, BATTLE_REFUSED_NOT_AN_ALLY);
        return;
    }
    command.recipient = (uint8_t)recipient;
    submit(call, live, &command);
}

static void set_auto(void *context, struct call *call)
{
    bool is_auto = json_get_boolean(call->params, "auto", true);
    struct battle_command command = {
        .type = COMMAND_PRESENCE,
        .presence = is_auto ? PRESENCE_AUTO : PRESENCE_PRESENT,
    };
    struct live_battle *live = call_own_battle(context, call, &command);
    if (live == NULL || (is_auto && refuses_ai_help(call, live)))
        return;
    if (battle_check(&live->now.battle, &command) == BATTLE_ACCEPTED) {
        live->match.entrants[command.player].auto_delay_ms =
            json_get_int(call->params, "delay_ms", 0);
        live_save_match(live);
    }
    submit(call, live, &command);
}

static void surrender(void *context, struct call *call)
{
    bool gives_up = json_get_boolean(call->params, "surrender", true);
    struct battle_command command = {
        .type = COMMAND_PRESENCE,
        .presence = gives_up ? PRESENCE_SURRENDERED : PRESENCE_PRESENT,
    };
    struct live_battle *live = call_own_battle(context, call, &command);
    if (live == NULL)
        return;
    if (gives_up && !attendance_allows_surrender(live, command.player)) {
        call_refuse(call, battle_refusal_word(BATTLE_REFUSED_NOT_ALLOWED),
                    "This is hardcore, and a surrender would kill an absent friend's golems too.");
        return;
    }
    submit(call, live, &command);
}

static void set_paused(void *context, struct call *call)
{
    struct battle_command sender = {0};
    struct live_battle *live = call_own_battle(context, call, &sender);
    if (live == NULL)
        return;
    if (!json_get_boolean(call->params, "paused", true))
        answer(call, live, pauses_end(live, sender.player));
    else if (latecomers_looks_on(live, sender.player))
        refuse(call, BATTLE_REFUSED_NOT_ALLOWED);
    else
        answer(call, live, pauses_ask(live, sender.player));
}

static void join_late(void *context, struct call *call)
{
    struct arena *arena = context;
    struct live_battle *live = call_battle(arena, call);
    if (live == NULL)
        return;
    if (live_is_over(live)) {
        refuse(call, BATTLE_REFUSED_BATTLE_OVER);
        return;
    }
    enum arena_refusal refusal = rooms_join_battle(
        arena->rooms, call->account, live, json_get_int(call->params, "unit", ANY_SPARE_GOLEM));
    if (refusal == ARENA_ACCEPTED) {
        ranked_queue_leave(arena->queue, call->account->id);
        following_tell(arena->rooms, call->account, live);
    }
    call_answer_arena(call, refusal);
}

static void ping(void *context, struct call *call)
{
    struct battle_command sender = {0};
    const struct live_battle *live = call_own_battle(context, call, &sender);
    if (live == NULL)
        return;
    const struct json *tile = json_get(call->params, "tile");
    if (!map_contains(&live->now.battle.map,
                      tile_at(json_get_int(tile, "x", -1), json_get_int(tile, "y", -1)))) {
        refuse(call, BATTLE_REFUSED_OFF_MAP);
        return;
    }
    struct json *notice = json_new_object();
    json_add_integer(notice, "battle", live->id);
    json_add_string(notice, "from", call->account->name);
    json_add(notice, "tile", json_copy(tile));
    attendance_tell_side(live, live_side_of(live, sender.player), "battle.pinged", notice);
    call_reply(call, NULL);
}

/* Orders run out with the turn. These do not, and each adds a record to the battle for good. */
static const struct rate control_rate = {.burst = 30, .interval_us = 1000000};

static const struct rate ping_rate = {.burst = 10, .interval_us = 500000};

const struct method order_methods[] = {
    {.name = "battle.move", .handle = move},
    {.name = "battle.act", .handle = act},
    {.name = "battle.end_turn", .handle = end_turn},
    {.name = "battle.undo", .handle = undo},
    {.name = "battle.hand_over", .handle = hand_over, .rate = &control_rate},
    {.name = "battle.join", .handle = join_late, .rate = &control_rate},
    {.name = "battle.auto", .handle = set_auto, .rate = &control_rate},
    {.name = "battle.surrender", .handle = surrender, .rate = &control_rate},
    {.name = "battle.pause", .handle = set_paused, .rate = &control_rate},
    {.name = "battle.ping", .handle = ping, .effect = EFFECT_READS, .rate = &ping_rate},
    {.name = "battle.hint", .handle = hint, .effect = EFFECT_READS, .rate = &ping_rate},
    {0},
};
