/* Asks `master` for a player, and puts its answer into words. */
#include "server/arena/battles/hints.h"

#include <stdlib.h>
#include <utlist.h>

#include "common/ai/reasons.h"
#include "common/base/memory.h"
#include "common/codec/battle/commands.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/thinker.h"

struct hint {
    struct live_battle *live;
    struct belief belief;
    struct thought thought;
    hint_fn *done; /* NULL once it has been called */
    void *context;
    struct hint *prev, *next;
};

static void answer(struct hint *hint, struct json *advice)
{
    DL_DELETE(hint->live->hints, hint);
    hint->done(hint->context, advice);
    hint->done = NULL;
}

static void add_order(struct json *orders, const struct battle_command *order, int64_t battle)
{
    struct json *json = json_add_object(orders, NULL);
    json_add_string(json, "method", order_method(order));
    json_add(json, "params", order_encode(order, battle));
}

static struct json *describe(const struct hint *hint, const struct battle_command *first)
{
    const struct turn_plan *plan = master_plan(&hint->thought.master);
    struct reason reason = reason_for(&hint->thought.asked, plan);
    struct json *json = json_new_object();
    struct json *orders = json_add_array(json, "orders");
    add_order(orders, first, hint->live->id);
    struct battle after = hint->thought.asked;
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

static void on_thought(void *context)
{
    struct hint *hint = context;
    const struct battle_command *first = &hint->thought.order;
    if (hint->done != NULL) {
        bool is_in_time = battle_check(&hint->live->now.battle, first) == BATTLE_ACCEPTED;
        answer(hint, is_in_time ? describe(hint, first) : NULL);
    }
    free(hint);
}

void hints_ask(struct live_battle *live, int unit, uint32_t unknown, hint_fn *done, void *context)
{
    struct hint *hint = memory_allocate(sizeof *hint);
    hint->live = live;
    hint->done = done;
    hint->context = context;
    belief_form(&live->now.battle, unknown, &hint->belief);
    hint->thought.belief = &hint->belief;
    hint->thought.is_hint = true;
    DL_APPEND(live->hints, hint);
    thinker_ask(live->battles->thinker, &hint->thought, live, unit, on_thought, hint);
}

void hints_drop(struct live_battle *live)
{
    struct hint *hint = NULL;
    struct hint *next = NULL;
    DL_FOREACH_SAFE (live->hints, hint, next)
        answer(hint, NULL);
}
