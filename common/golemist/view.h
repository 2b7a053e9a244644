/* A Golemist as the protocol shows it, with all that the rules derive. The shapes are in
 * schema/golemist.json. The caller frees whatever comes back. */
#pragma once

#include "common/json/json.h"
#include "common/rules/workshop/payment.h"

/* The result of `golemist.get`: the shape `golemist`. */
MUST_USE struct json *golemist_view(const struct catalogue *catalogue,
                                    const struct golemist *golemist, const char *name);

/* The shape `golem`. */
MUST_USE struct json *golem_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                 const struct golem *golem);

/* The shape `reward`: what a payment brought to the Golemist that was just paid. */
MUST_USE struct json *payment_view(const struct catalogue *catalogue,
                                   const struct golemist *golemist,
                                   const struct payment_report *report);

/* The shape `golem_stats`. */
MUST_USE struct json *stats_view(struct stats stats);
