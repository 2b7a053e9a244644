/* Prices, buying and selling. */
#include "common/rules/workshop/shop.h"

#include <assert.h>

#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/tags.h"

static int gear_resale(const struct catalogue *catalogue, enum gear_slot slot, int level)
{
    return resale_price(gear_price(&catalogue->gear[slot], level));
}

int shop_gear_cost(const struct catalogue *catalogue, const struct golem *golem,
                   enum gear_slot slot, int level)
{
    return gear_price(&catalogue->gear[slot], level) -
           gear_resale(catalogue, slot, golem->gear[slot]);
}

/* The gold that a Golemist's guild ranks and perks take off a price. */
static int discount_on(const struct catalogue *catalogue, const struct golemist *golemist,
                       enum benefit_kind kind, int price)
{
    int percent = estate_benefits(catalogue, golemist).of[kind];
    return share_of(price,
                    percent < SHOP_MAX_DISCOUNT_PERCENT ? percent : SHOP_MAX_DISCOUNT_PERCENT);
}

int shop_gear_due(const struct catalogue *catalogue, const struct golemist *golemist,
                  const struct golem *golem, enum gear_slot slot, int level)
{
    return shop_gear_cost(catalogue, golem, slot, level) -
           discount_on(catalogue, golemist, BENEFIT_GEAR_DISCOUNT,
                       gear_price(&catalogue->gear[slot], level));
}

/* Growth is rounded down, so some levels of gear are no better than the one before. */
static bool is_worth_its_level(const struct gear *gear, int level)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (growth_over(gear->growth.of[stat], level) !=
            growth_over(gear->growth.of[stat], level - 1))
            return true;
    return false;
}

/* The best level in stock that raises a stat and costs at most `gold`, or 0. */
static int shop_best_gear(const struct catalogue *catalogue, const struct golemist *golemist,
                          const struct golem *golem, enum gear_slot slot, int gold)
{
    for (int level = golemist_level(golemist); level > golem->gear[slot]; level--)
        if (is_worth_its_level(&catalogue->gear[slot], level) &&
            shop_gear_due(catalogue, golemist, golem, slot, level) <= gold)
            return level;
    return 0;
}

int shop_offered_gear(const struct catalogue *catalogue, const struct golemist *golemist,
                      const struct golem *golem, enum gear_slot slot)
{
    int level = shop_best_gear(catalogue, golemist, golem, slot, golemist->gold);
    if (level > 0)
        return level;
    for (level = golem->gear[slot] + 1; level <= GOLEM_MAX_LEVEL; level++)
        if (is_worth_its_level(&catalogue->gear[slot], level))
            return level;
    return golem->gear[slot];
}

enum workshop_refusal shop_check_gear(const struct catalogue *catalogue,
                                      const struct golemist *golemist, const struct golem *golem,
                                      enum gear_slot slot, int level)
{
    if (golem_is_asleep(catalogue, golem))
        return WORKSHOP_REFUSED_GOLEM_ASLEEP;
    if (level <= golem->gear[slot])
        return WORKSHOP_REFUSED_NOT_AN_UPGRADE;
    if (level > golemist_level(golemist))
        return WORKSHOP_REFUSED_NOT_IN_STOCK;
    if (shop_gear_due(catalogue, golemist, golem, slot, level) > golemist->gold)
        return WORKSHOP_REFUSED_NOT_ENOUGH_GOLD;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal shop_buy_gear(const struct catalogue *catalogue, struct golemist *golemist,
                                    struct golem *golem, enum gear_slot slot, int level)
{
    enum workshop_refusal refusal = shop_check_gear(catalogue, golemist, golem, slot, level);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    golemist->gold -= shop_gear_due(catalogue, golemist, golem, slot, level);
    golem->gear[slot] = level;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal shop_sell_gear(const struct catalogue *catalogue, struct golemist *golemist,
                                     struct golem *golem, enum gear_slot slot)
{
    if (golem->gear[slot] == 0)
        return WORKSHOP_REFUSED_NOT_HELD;
    golemist_add_gold(golemist, gear_resale(catalogue, slot, golem->gear[slot]));
    golem->gear[slot] = 0;
    return WORKSHOP_ACCEPTED;
}

bool shop_find_ware(const struct catalogue *catalogue, const struct golemist *golemist,
                    const char *id, struct ware *ware)
{
    const struct ring *ring = catalogue_find_ring(catalogue, id);
    if (ring) {
        *ware =
            (struct ware){.id = ring->id,
                          .name = ring->name,
                          .description = ring->description,
                          .ring = ring,
                          .requires = ring->requires,
                          .price = ring->price - discount_on(catalogue, golemist,
                                                             BENEFIT_RING_DISCOUNT, ring->price),
                          .resale = resale_price(ring->price),
                          .max_held = STACK_MAX_COUNT};
        return true;
    }
    const struct consumable *consumable = catalogue_find_consumable(catalogue, id);
    if (!consumable)
        return false;
    const struct consumable_grade *grade =
        consumable_grade_at(consumable, golemist_level(golemist));
    const char *description = grade->item->ability.description;
    *ware =
        (struct ware){.id = consumable->id,
                      .name = grade->item->ability.name,
                      .description = description ? description : "",
                      .requires = consumable->requires,
                      .price = grade->price - discount_on(catalogue, golemist,
                                                          BENEFIT_SUPPLY_DISCOUNT, grade->price),
                      /* Of the cheapest grade, or hoarding for the next one would pay. */
                      .resale = resale_price(consumable->grades[0].price),
                      .max_held = consumable->max_held};
    return true;
}

enum workshop_refusal shop_check_ware(const struct catalogue *catalogue,
                                      const struct golemist *golemist, const struct ware *ware,
                                      int count)
{
    assert(count >= 1 && count <= STACK_MAX_COUNT);
    if (ware->price == 0)
        return WORKSHOP_REFUSED_NOT_IN_STOCK;
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    if (tag_pool_missing(&pool, ware->requires))
        return WORKSHOP_REFUSED_MISSING_TAG;
    if ((int64_t)ware->price * count > golemist->gold)
        return WORKSHOP_REFUSED_NOT_ENOUGH_GOLD;
    if (golemist_held(golemist, ware->id) + count > ware->max_held)
        return WORKSHOP_REFUSED_BAG_FULL;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal shop_buy(const struct catalogue *catalogue, struct golemist *golemist,
                               const char *id, int count)
{
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, id, &ware))
        return WORKSHOP_REFUSED_UNKNOWN_ITEM;
    enum workshop_refusal refusal = shop_check_ware(catalogue, golemist, &ware, count);
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;
    if (!golemist_set_held(golemist, id, golemist_held(golemist, id) + count))
        return WORKSHOP_REFUSED_BAG_FULL;
    golemist->gold -= ware.price * count;
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal shop_sell(const struct catalogue *catalogue, struct golemist *golemist,
                                const char *id, int count)
{
    assert(count >= 1 && count <= STACK_MAX_COUNT);
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, id, &ware))
        return WORKSHOP_REFUSED_UNKNOWN_ITEM;
    int held = golemist_held(golemist, id);
    if (held < count)
        return WORKSHOP_REFUSED_NOT_HELD;
    if (ware.price == 0)
        return WORKSHOP_REFUSED_NOT_FOR_SALE;
    golemist_set_held(golemist, ware.id, held - count);
    golemist_add_gold(golemist, (int64_t)ware.resale * count);
    return WORKSHOP_ACCEPTED;
}

enum workshop_refusal shop_buy_to_wear(const struct catalogue *catalogue, struct golemist *golemist,
                                       struct golem *golem, const char *ring_id, int count)
{
    /* Either step may be refused, so both are taken on a copy. */
    struct golemist *draft = golemist_copy(golemist);
    enum workshop_refusal refusal = shop_buy(catalogue, draft, ring_id, count);
    if (refusal == WORKSHOP_ACCEPTED)
        refusal = golem_wear_ring(catalogue, draft, golemist_find_golem(draft, golem->id),
                                  golem_default_ring_slot(golem), ring_id);
    if (refusal == WORKSHOP_ACCEPTED)
        golemist_swap(golemist, draft);
    golemist_free(draft);
    return refusal;
}
