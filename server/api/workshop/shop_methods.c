/* shop.*: buying and selling. */
#include "common/codec/golemist/view.h"
#include "common/rules/workshop/shop.h"
#include "server/api/workshop/visit.h"

static void handle_list(void *context, struct call *call)
{
    struct visit visit;
    if (visit_to_read(&visit, context, call))
        call_reply(call, shop_view(visit.catalogue, visit.golemist, visit.golem));
}

/* Which parameters make sense depends on the item, which a schema cannot know. */
static bool check_order(const struct visit *visit, bool is_gear, bool may_be_worn)
{
    if (is_gear && !visit->golem)
        call_refuse_field(visit->call, "golem", "A weapon or armor needs a 'golem'.");
    else if (is_gear && json_get_int(visit->params, "count", 1) != 1)
        call_refuse_field(visit->call, "count", "A weapon or armor has a 'count' of 1.");
    else if (!is_gear && json_get(visit->params, "level"))
        call_refuse_field(visit->call, "level", "Only a weapon or armor takes a 'level'.");
    else if (!is_gear && !may_be_worn && visit->golem)
        call_refuse_field(visit->call, "golem", "That is traded from the bag, with no 'golem'.");
    else
        return true;
    return false;
}

static bool buy_gear(const struct visit *visit, enum gear_slot slot)
{
    if (!check_order(visit, true, true))
        return false;
    int offered = shop_offered_gear(visit->catalogue, visit->golemist, visit->golem, slot);
    int level = json_get_int(visit->params, "level", offered);
    return visit_accepts(
        visit, shop_buy_gear(visit->catalogue, visit->golemist, visit->golem, slot, level));
}

static bool buy_ware(const struct visit *visit, const char *id)
{
    struct ware ware;
    if (!shop_find_ware(visit->catalogue, visit->golemist, id, &ware))
        return visit_accepts(visit, WORKSHOP_REFUSED_UNKNOWN_ITEM);
    if (!check_order(visit, false, ware.ring != NULL))
        return false;
    int count = json_get_int(visit->params, "count", 1);
    enum workshop_refusal refusal =
        visit->golem ? shop_buy_to_wear(visit->catalogue, visit->golemist, visit->golem, id, count)
                     : shop_buy(visit->catalogue, visit->golemist, id, count);
    return visit_accepts_tagged(visit, refusal, NULL, ware.requires);
}

static void commit_trade(const struct visit *visit, const char *key, int amount)
{
    struct json *result = json_new_object();
    json_add_integer(result, "gold", visit->golemist->gold);
    json_add_integer(result, key, amount);
    visit_commit(visit, visit_add_change(visit, result));
}

static void handle_buy(void *context, struct call *call)
{
    struct visit visit;
    if (!visit_to_change(&visit, context, call))
        return;
    int gold_before = visit.golemist->gold;
    const char *id = json_get_string(visit.params, "item", "");
    enum gear_slot slot = gear_find_slot(id);
    if (slot == GEAR_SLOT_COUNT ? buy_ware(&visit, id) : buy_gear(&visit, slot))
        commit_trade(&visit, "paid", gold_before - visit.golemist->gold);
}

static void handle_sell(void *context, struct call *call)
{
    struct visit visit;
    const char *id = json_get_string(call->params, "item", "");
    enum gear_slot slot = gear_find_slot(id);
    bool is_gear = slot != GEAR_SLOT_COUNT;
    if (!visit_to_change(&visit, context, call) || !check_order(&visit, is_gear, false))
        return;
    int gold_before = visit.golemist->gold;
    int count = json_get_int(visit.params, "count", 1);
    enum workshop_refusal refusal =
        is_gear ? shop_sell_gear(visit.catalogue, visit.golemist, visit.golem, slot)
                : shop_sell(visit.catalogue, visit.golemist, id, count);
    if (visit_accepts(&visit, refusal))
        commit_trade(&visit, "received", visit.golemist->gold - gold_before);
}

const struct method workshop_shop_methods[] = {
    {.name = "shop.list", .handle = handle_list, .effect = EFFECT_READS},
    {.name = "shop.buy", .handle = handle_buy},
    {.name = "shop.sell", .handle = handle_sell},
    {0},
};
