/* The shop's stock, with each golem's stats before and after. */
#include "common/codec/golemist/offers.h"

#include "common/codec/golemist/view.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

struct customer {
    const struct catalogue *catalogue;
    const struct golemist *golemist;
    const struct golem *only; /* or NULL for every golem */
};

static bool is_shown(const struct customer *customer, const struct golem *golem)
{
    return (!customer->only || customer->only == golem) &&
           !golem_is_asleep(customer->catalogue, golem);
}

static void add_change(struct json *view, const struct catalogue *catalogue,
                       const struct golem *golem, struct stats after)
{
    json_add_integer(view, "golem", golem->id);
    json_add(view, "before", stats_view(golem_stats(catalogue, golem)));
    json_add(view, "after", stats_view(after));
}

static void add_gear(struct json *offers, const struct customer *customer,
                     const struct golem *golem, enum gear_slot slot)
{
    const struct catalogue *catalogue = customer->catalogue;
    const struct gear *gear = &catalogue->gear[slot];
    int level = shop_offered_gear(catalogue, customer->golemist, golem, slot);
    struct json *view = json_add_object(offers, NULL);
    json_add_string(view, "item", gear_slot_words[slot]);
    view_add_gear_name(view, gear, level);
    json_add_string(view, "description", gear->description);
    json_add_integer(view, "level", level);
    json_add_integer(view, "worn", golem->gear[slot]);
    json_add_integer(view, "price", gear_price(gear, level));
    json_add_integer(view, "resale", resale_price(gear_price(gear, golem->gear[slot])));
    json_add_integer(view, "cost",
                     shop_gear_due(catalogue, customer->golemist, golem, slot, level));
    view_add_refusal(view, shop_check_gear(catalogue, customer->golemist, golem, slot, level));
    add_change(view, catalogue, golem, golem_stats_with_gear(catalogue, golem, slot, level));
}

static void add_fittings(struct json *view, const struct customer *customer, const char *ring_id)
{
    struct json *fittings = json_add_array(view, "fittings");
    for (int i = 0; i < customer->golemist->golem_count; i++) {
        const struct golem *golem = &customer->golemist->golems[i];
        if (!is_shown(customer, golem) || golem_wears(golem, ring_id))
            continue;
        int slot = golem_default_ring_slot(golem);
        struct json *fitting = json_add_object(fittings, NULL);
        add_change(fitting, customer->catalogue, golem,
                   golem_stats_with_ring(customer->catalogue, golem, slot, ring_id));
        json_add_integer(fitting, "slot", slot);
    }
}

static void add_ware(struct json *offers, const struct customer *customer, const char *id)
{
    const struct golemist *golemist = customer->golemist;
    struct ware ware;
    if (!shop_find_ware(customer->catalogue, golemist, id, &ware) || ware.price == 0)
        return;
    struct tag_pool pool = tag_pool_of(customer->catalogue, golemist, NULL);
    struct json *view = json_add_object(offers, NULL);
    json_add_string(view, "item", ware.id);
    json_add_string(view, "name", ware.name);
    json_add_string(view, "description", ware.description);
    json_add_integer(view, "price", ware.price);
    json_add_integer(view, "resale", ware.resale);
    json_add_integer(view, "held", golemist_held(golemist, id));
    json_add_integer(view, "max_held", ware.max_held);
    view_add_requirement(view, &pool, ware.requires);
    view_add_refusal(view, shop_check_ware(customer->catalogue, golemist, &ware, 1));
    if (ware.ring)
        add_fittings(view, customer, id);
}

struct json *shop_view(const struct catalogue *catalogue, const struct golemist *golemist,
                       const struct golem *only)
{
    struct customer customer = {catalogue, golemist, only};
    struct json *view = json_new_object();
    json_add_integer(view, "gold", golemist->gold);
    json_add_integer(view, "level", golemist_level(golemist));
    struct json *gear = json_add_array(view, "gear");
    for (int i = 0; i < golemist->golem_count; i++) {
        if (!is_shown(&customer, &golemist->golems[i]))
            continue;
        for (enum gear_slot slot = 0; slot < GEAR_SLOT_COUNT; slot++)
            add_gear(gear, &customer, &golemist->golems[i], slot);
    }
    struct json *consumables = json_add_array(view, "consumables");
    for (int i = 0; i < catalogue->consumable_count; i++)
        add_ware(consumables, &customer, catalogue->consumables[i].id);
    struct json *rings = json_add_array(view, "rings");
    for (int i = 0; i < catalogue->ring_count; i++)
        add_ware(rings, &customer, catalogue->rings[i].id);
    return view;
}
