/* What the Workshop offers a Golemist now, with what each choice would do and why it would be
 * refused, so that a client needs no rules. The caller frees whatever comes back. */
#pragma once

#include "common/json/json.h"
#include "common/rules/workshop/golemist.h"

/* The result of `golem.options`, for one golem, or for all when `only` is NULL. */
MUST_USE struct json *golem_options_view(const struct catalogue *catalogue,
                                         const struct golemist *golemist, const struct golem *only);

/* The result of `shop.list`, likewise. */
MUST_USE struct json *shop_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                const struct golem *only);

/* The result of `foundry.list`. */
MUST_USE struct json *foundry_view(const struct catalogue *catalogue,
                                   const struct golemist *golemist);

/* The result of `campaign.get`. */
MUST_USE struct json *campaign_view(const struct catalogue *catalogue,
                                    const struct golemist *golemist);

/* The results of `estate.get`, `errand.list`, `perk.list` or `upgrade.list`, `guild.list` and
 * `hall.list`. */
MUST_USE struct json *estate_view(const struct catalogue *catalogue,
                                  const struct golemist *golemist);
MUST_USE struct json *errands_view(const struct catalogue *catalogue,
                                   const struct golemist *golemist);
MUST_USE struct json *boons_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                 enum boon_kind kind);
MUST_USE struct json *guilds_view(const struct catalogue *catalogue,
                                  const struct golemist *golemist);
MUST_USE struct json *hall_view(const struct golemist *golemist);

/* Adds the golems of the hall, the latest first. */
void view_add_hall(struct json *view, const char *key, const struct golemist *golemist);
