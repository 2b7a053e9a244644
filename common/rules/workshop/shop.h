/* The shop, and what golems wear. `golem` is always one of `golemist`'s. The shop pays back
 * SHOP_RESALE_PERCENT of a price, so no round of trades makes gold. */
#pragma once

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/refusal.h"

/* What the upgrade to gear of `level` costs, less the trade-in of the piece that it replaces,
 * before any discount; and what this Golemist pays for it. */
int shop_gear_cost(const struct catalogue *catalogue, const struct golem *golem,
                   enum gear_slot slot, int level);
int shop_gear_due(const struct catalogue *catalogue, const struct golemist *golemist,
                  const struct golem *golem, enum gear_slot slot, int level);

/* The best upgrade that the purse allows; else the next to save or wait for; else the level worn.
 */
int shop_offered_gear(const struct catalogue *catalogue, const struct golemist *golemist,
                      const struct golem *golem, enum gear_slot slot);

/* The shop stocks level gear up to golemist_level. */
MUST_USE enum workshop_refusal shop_check_gear(const struct catalogue *catalogue,
                                               const struct golemist *golemist,
                                               const struct golem *golem, enum gear_slot slot,
                                               int level);
MUST_USE enum workshop_refusal shop_buy_gear(const struct catalogue *catalogue,
                                             struct golemist *golemist, struct golem *golem,
                                             enum gear_slot slot, int level);
MUST_USE enum workshop_refusal shop_sell_gear(const struct catalogue *catalogue,
                                              struct golemist *golemist, struct golem *golem,
                                              enum gear_slot slot);

/* A ring or consumable, as the shop sees either. */
struct ware {
    const char *id;
    const char *name;
    const char *description;
    const struct ring *ring; /* NULL for a consumable */
    struct word_list requires;
    int price; /* with their discount; 0: not for sale */
    int resale;
    int max_held;
};

/* False if the catalogue has no ring or consumable with that id. */
MUST_USE bool shop_find_ware(const struct catalogue *catalogue, const struct golemist *golemist,
                             const char *id, struct ware *ware);

/* Rings and consumables go to and from the bag. `count` is from 1 to STACK_MAX_COUNT. */
MUST_USE enum workshop_refusal shop_check_ware(const struct catalogue *catalogue,
                                               const struct golemist *golemist,
                                               const struct ware *ware, int count);
MUST_USE enum workshop_refusal shop_buy(const struct catalogue *catalogue,
                                        struct golemist *golemist, const char *id, int count);
MUST_USE enum workshop_refusal shop_sell(const struct catalogue *catalogue,
                                         struct golemist *golemist, const char *id, int count);

/* Puts a ring from the bag in a slot, or with a NULL `ring_id` empties it. The ring that was there
 * goes to the bag. */
MUST_USE enum workshop_refusal golem_wear_ring(const struct catalogue *catalogue,
                                               struct golemist *golemist, struct golem *golem,
                                               int slot, const char *ring_id);

/* Buys rings and puts one on, in the golem's default slot. The golems move in memory. */
MUST_USE enum workshop_refusal shop_buy_to_wear(const struct catalogue *catalogue,
                                                struct golemist *golemist, struct golem *golem,
                                                const char *ring_id, int count);

/* Where a ring goes when no slot is named: the first empty slot, or else the last. */
int golem_default_ring_slot(const struct golem *golem);

bool golem_wears(const struct golem *golem, const char *ring_id);

/* Gives loot. Level gear goes to the party's golem whose piece is worst, which is sold. What nobody
 * needs or the bag cannot hold is sold too. Returns the golem that got gear, or NULL. */
struct golem *golemist_receive(const struct catalogue *catalogue, struct golemist *golemist,
                               struct loot loot);
