/* Shows what the shop offers, and what it would do for each golem. */
#include "common/codec/golemist/view.h"
#include "common/codec/golemist/view_parts.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

static bool is_customer(const struct catalogue *catalogue, const struct golem *golem,
                        const struct golem *only)
{
    return (!only || only == golem) && !golem_is_asleep(catalogue, golem);
}

static struct gear_offer offer_gear(struct region *region, const struct catalogue *catalogue,
                                    const struct golemist *golemist, const struct golem *golem,
                                    enum gear_slot slot)
{
    const struct gear *gear = &catalogue->gear[slot];
    int level = shop_offered_gear(catalogue, golemist, golem, slot);
    return (struct gear_offer){
        .slot = slot,
        .name = show_gear_name(region, gear, level),
        .description = gear->description,
        .level = level,
        .worn = golem->gear[slot],
        .price = gear_price(gear, level),
        .resale = resale_price(gear_price(gear, golem->gear[slot])),
        .cost = shop_gear_due(catalogue, golemist, golem, slot, level),
        .golem = golem->id,
        .refusal = shop_check_gear(catalogue, golemist, golem, slot, level),
        .before = golem_stats(catalogue, golem),
        .after = golem_stats_with_gear(catalogue, golem, slot, level),
    };
}

static void offer_ware(struct region *region, const struct tag_pool *pool, const struct golem *only,
                       const char *id, struct shop_view *view)
{
    const struct catalogue *catalogue = pool->catalogue;
    const struct golemist *golemist = pool->golemist;
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, id, &ware) || ware.price == 0)
        return;
    struct ware_offer offer = {
        .item = ware.id,
        .name = ware.name,
        .description = ware.description,
        .price = ware.price,
        .resale = ware.resale,
        .held = golemist_held(golemist, id),
        .max_held = ware.max_held,
        .requires = show_requirement(region, pool, ware.requires),
        .refusal = shop_check_ware(catalogue, golemist, &ware, 1),
    };
    for (int i = 0; ware.ring && i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        int slot = golem_default_ring_slot(golem);
        if (is_customer(catalogue, golem, only) && !golem_wears(golem, id))
            REGION_APPEND(region, offer.fittings, offer.fitting_count,
                          (struct fitting_view){golem->id, slot, golem_stats(catalogue, golem),
                                                golem_stats_with_ring(catalogue, golem, slot, id)});
    }
    if (ware.ring)
        REGION_APPEND(region, view->rings, view->ring_count, offer);
    else
        REGION_APPEND(region, view->consumables, view->consumable_count, offer);
}

struct json *shop_view(const struct catalogue *catalogue, const struct golemist *golemist,
                       const struct golem *only)
{
    struct region region = {0};
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    struct shop_view view = {.gold = golemist->gold, .level = golemist_level(golemist)};
    for (int i = 0; i < golemist->golem_count; i++) {
        const struct golem *golem = &golemist->golems[i];
        if (!is_customer(catalogue, golem, only))
            continue;
        for (enum gear_slot slot = 0; slot < GEAR_SLOT_COUNT; slot++)
            REGION_APPEND(&region, view.gear, view.gear_count,
                          offer_gear(&region, catalogue, golemist, golem, slot));
    }
    for (int i = 0; i < catalogue->consumable_count; i++)
        offer_ware(&region, &pool, only, catalogue->consumables[i].id, &view);
    for (int i = 0; i < catalogue->ring_count; i++)
        offer_ware(&region, &pool, only, catalogue->rings[i].id, &view);
    return fields_encode_and_free(shop_view_fields, &view, &region);
}
