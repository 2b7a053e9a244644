/* Wearing rings, and putting loot where it belongs. */
#include <assert.h>
#include <string.h>

#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

static enum workshop_refusal check_ring(const struct catalogue *catalogue,
                                        const struct golemist *golemist, const struct golem *golem,
                                        const struct ring *ring)
{
    if (!ring)
        return WORKSHOP_REFUSED_UNKNOWN_ITEM;
    if (golem_is_asleep(catalogue, golem))
        return WORKSHOP_REFUSED_GOLEM_ASLEEP;
    if (golem_wears(golem, ring->id))
        return WORKSHOP_REFUSED_ALREADY_WORN;
    return golemist_held(golemist, ring->id) > 0 ? WORKSHOP_ACCEPTED : WORKSHOP_REFUSED_NOT_HELD;
}

enum workshop_refusal golem_wear_ring(const struct catalogue *catalogue, struct golemist *golemist,
                                      struct golem *golem, int slot, const char *ring_id)
{
    assert(slot >= 0 && slot < GOLEM_RING_SLOTS);
    const struct ring *ring = ring_id ? catalogue_find_ring(catalogue, ring_id) : NULL;
    enum workshop_refusal refusal =
        ring_id ? check_ring(catalogue, golemist, golem, ring) : WORKSHOP_ACCEPTED;
    if (refusal != WORKSHOP_ACCEPTED)
        return refusal;

    char *worn = golem->rings[slot];
    int spare = golemist_held(golemist, worn);
    if (worn[0] && (spare == STACK_MAX_COUNT || !golemist_set_held(golemist, worn, spare + 1)))
        return WORKSHOP_REFUSED_BAG_FULL;
    if (ring)
        golemist_set_held(golemist, ring->id, golemist_held(golemist, ring->id) - 1);
    text_copy(worn, WORKSHOP_ID_SIZE, ring ? ring->id : "");
    return WORKSHOP_ACCEPTED;
}

int golem_default_ring_slot(const struct golem *golem)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        if (!golem->rings[slot][0])
            return slot;
    return GOLEM_RING_SLOTS - 1;
}

bool golem_wears(const struct golem *golem, const char *ring_id)
{
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        if (strcmp(golem->rings[slot], ring_id) == 0)
            return true;
    return false;
}

static struct golem *receive_gear(const struct catalogue *catalogue, struct golemist *golemist,
                                  enum gear_slot slot, int level)
{
    struct golem *neediest = NULL;
    int spare = level < GOLEM_MAX_LEVEL ? level : GOLEM_MAX_LEVEL;
    int received = spare;
    for (int place = 0; place < golemist->party_count; place++) {
        struct golem *golem = golemist_find_golem(golemist, golemist->party[place]);
        if (golem->gear[slot] < spare && !golem_is_asleep(catalogue, golem)) {
            neediest = golem;
            spare = golem->gear[slot];
        }
    }
    if (neediest)
        neediest->gear[slot] = received;
    golemist_add_gold(golemist, resale_price(gear_price(&catalogue->gear[slot], spare)));
    return neediest;
}

struct golem *golemist_receive(const struct catalogue *catalogue, struct golemist *golemist,
                               struct loot loot)
{
    enum gear_slot slot = gear_find_slot(loot.id);
    if (slot != GEAR_SLOT_COUNT)
        return receive_gear(catalogue, golemist, slot, loot.amount);
    struct ware ware;
    if (!shop_find_ware(catalogue, golemist, loot.id, &ware))
        return NULL;
    int held = golemist_held(golemist, ware.id);
    int kept = loot.amount < ware.max_held - held ? loot.amount : ware.max_held - held;
    if (kept <= 0 || !golemist_set_held(golemist, ware.id, held + kept))
        kept = 0;
    golemist_add_gold(golemist, (int64_t)ware.resale * (loot.amount - kept));
    return NULL;
}
