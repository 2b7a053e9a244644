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
