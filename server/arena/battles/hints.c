/* Runs `master` for a player, one slice at a time. */
#include "server/arena/battles/hints.h"

#include <utlist.h>

#include "common/ai/master.h"
#include "common/ai/reasons.h"
#include "common/base/memory.h"
#include "common/codec/battle/commands.h"
#include "server/arena/battles/battles.h"
#include <stdlib.h>

struct hint {
    struct live_battle *live;
    struct battle asked; /* as it stood then */
    int unit;
    struct master *master;
    struct clock_timer timer;
    hint_fn *done;
    void *context;
    struct hint *prev, *next;
};

static void finish(struct hint *hint, struct json *answer)
{
    DL_DELETE(hint->live->hints, hint);
    clock_timer_stop(hint->live->battles->services.clock, &hint->timer);
    hint->done(hint->context, answer);
    free(hint->master);
    free(hint);
}

static void add_order(struct json *orders, const struct battle_command *order, int64_t battle)
{
    struct json *json = json_add_object(orders, NULL);
    json_add_string(json, "method", order_method(order));
    json_add(json, "params", order_encode(order, battle));
}

static struct json *describe(const struct hint *hint, const struct battle_command *first)
{
    const struct turn_plan *plan = master_plan(hint->master);
    struct reason reason = reason_for(&hint->asked, plan);
    struct json *json = json_new_object();
    struct json *orders = json_add_array(json, "orders");
    add_order(orders, first, hint->live->id);
    struct battle after = hint->asked;
    struct battle_command action = plan->action;
    action.step = first->step + 1;
    /* A walk that leaves nothing to do closes the turn by itself. */
    if (first->type == COMMAND_MOVE &&
        battle_play(&after, first, dice_typical(), NULL) == BATTLE_ACCEPTED &&
        battle_check(&after, &action) == BATTLE_ACCEPTED)
        add_order(orders, &action, hint->live->id);
    json_add_string(json, "reason", reason.word);
    json_add_string(json, "text", reason.sentence);
    return json;
}

static void think(void *context)
{
    struct hint *hint = context;
    struct battle_command first;
    if (!master_think(hint->master, &hint->asked, hint->unit,
                      (struct ai_style){.policy = POLICY_MASTER}, &first))
        clock_timer_start(hint->live->battles->services.clock, &hint->timer, 0, think, hint);
    else
        finish(hint, battle_check(&hint->live->now.battle, &first) == BATTLE_ACCEPTED
                         ? describe(hint, &first)
                         : NULL);
}

void hints_ask(struct live_battle *live, int unit, hint_fn *done, void *context)
{
    struct hint *hint = memory_allocate(sizeof *hint);
    *hint =
        (struct hint){live,         live->now.battle,  unit, memory_allocate(sizeof(struct master)),
                      .done = done, .context = context};
    DL_APPEND(live->hints, hint);
    clock_timer_start(live->battles->services.clock, &hint->timer, 0, think, hint);
}

void hints_drop(struct live_battle *live)
{
    struct hint *hint = NULL;
    struct hint *next = NULL;
    DL_FOREACH_SAFE (live->hints, hint, next)
        finish(hint, NULL);
}
