/* shop.*: buying and selling. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/shop.h"
#include "server/api/workshop/workshop_call.h"

static void handle_list(void *context, struct call *call)
{
    struct workshop_call work;
    if (workshop_call_to_read(&work, context, call))
        call_reply(call, shop_view(work.catalogue, work.golemist, work.golem));
}

/* Which parameters make sense depends on the item, which a schema cannot know. */
static bool check_order(const struct workshop_call *work, bool is_gear, bool may_be_worn)
{
    if (is_gear && !work->golem)
        call_refuse_field(work->call, "golem", "A weapon or armor needs a 'golem'.");
    else if (is_gear && json_get_int(work->params, "count", 1) != 1)
        call_refuse_field(work->call, "count", "A weapon or armor has a 'count' of 1.");
    else if (!is_gear && json_get(work->params, "level"))
        call_refuse_field(work->call, "level", "Only a weapon or armor takes a 'level'.");
    else if (!is_gear && !may_be_worn && work->golem)
        call_refuse_field(work->call, "golem", "That is traded from the bag, with no 'golem'.");
    else
        return true;
    return false;
}

static bool buy_gear(const struct workshop_call *work, enum gear_slot slot)
{
    if (!check_order(work, true, true))
        return false;
    int offered = shop_offered_gear(work->catalogue, work->golemist, work->golem, slot);
    int level = json_get_int(work->params, "level", offered);
    return workshop_call_accepts(
        work, shop_buy_gear(work->catalogue, work->golemist, work->golem, slot, level));
}

static bool buy_ware(const struct workshop_call *work, const char *id)
{
    struct ware ware;
    if (!shop_find_ware(work->catalogue, work->golemist, id, &ware))
        return workshop_call_accepts(work, WORKSHOP_REFUSED_UNKNOWN_ITEM);
    if (!check_order(work, false, ware.ring != NULL))
        return false;
    int count = json_get_int(work->params, "count", 1);
    enum workshop_refusal refusal =
        work->golem ? shop_buy_to_wear(work->catalogue, work->golemist, work->golem, id, count)
                    : shop_buy(work->catalogue, work->golemist, id, count);
    return workshop_call_accepts_tagged(work, refusal, NULL, ware.requires);
}

static void commit_trade(const struct workshop_call *work, const char *key, int amount)
{
    struct json *result = json_new_object();
    json_add_integer(result, "gold", work->golemist->gold);
    json_add_integer(result, key, amount);
    workshop_call_commit(work, workshop_call_add_change(work, result));
}

static void handle_buy(void *context, struct call *call)
{
    struct workshop_call work;
    if (!workshop_call_to_change(&work, context, call))
        return;
    int gold_before = work.golemist->gold;
    const char *id = json_get_string(work.params, "item", "");
    enum gear_slot slot = gear_find_slot(id);
    if (slot == GEAR_SLOT_COUNT ? buy_ware(&work, id) : buy_gear(&work, slot))
        commit_trade(&work, "paid", gold_before - work.golemist->gold);
}

static void handle_sell(void *context, struct call *call)
{
    struct workshop_call work;
    const char *id = json_get_string(call->params, "item", "");
    enum gear_slot slot = gear_find_slot(id);
    bool is_gear = slot != GEAR_SLOT_COUNT;
    if (!workshop_call_to_change(&work, context, call) || !check_order(&work, is_gear, false))
        return;
    int gold_before = work.golemist->gold;
    int count = json_get_int(work.params, "count", 1);
    enum workshop_refusal refusal =
        is_gear ? shop_sell_gear(work.catalogue, work.golemist, work.golem, slot)
                : shop_sell(work.catalogue, work.golemist, id, count);
    if (workshop_call_accepts(&work, refusal))
        commit_trade(&work, "received", work.golemist->gold - gold_before);
}

const struct method workshop_shop_methods[] = {
    {.name = "shop.list", .handle = handle_list, .effect = EFFECT_READS},
    {.name = "shop.buy", .handle = handle_buy},
    {.name = "shop.sell", .handle = handle_sell},
    {0},
};
