/* Shows a Golemist, and what the Workshop offers them, in the shapes of shapes.h. The caller frees
 * whatever comes back. */
#pragma once

#include "common/codec/golemist/shapes.h"
#include "common/rules/workshop/tags.h"

MUST_USE struct json *golemist_view(const struct catalogue *catalogue,
                                    const struct golemist *golemist, const char *name);
MUST_USE struct json *golem_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                 const struct golem *golem);
MUST_USE struct json *stats_view(struct stats stats);

/* The result of `party.set`. */
MUST_USE struct json *golemist_party_view(const struct golemist *golemist);

/* What a payment brought to the Golemist that was just paid. */
MUST_USE struct json *payment_view(const struct catalogue *catalogue,
                                   const struct golemist *golemist,
                                   const struct payment_report *report);

/* These are for one golem, or for all when `only` is NULL. */
MUST_USE struct json *golem_options_view(const struct catalogue *catalogue,
                                         const struct golemist *golemist, const struct golem *only);
MUST_USE struct json *shop_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                const struct golem *only);

MUST_USE struct json *hall_view(const struct golemist *golemist);
MUST_USE struct json *foundry_view(const struct catalogue *catalogue,
                                   const struct golemist *golemist);
MUST_USE struct json *campaign_view(const struct catalogue *catalogue,
                                    const struct golemist *golemist);
MUST_USE struct json *estate_view(const struct catalogue *catalogue,
                                  const struct golemist *golemist);
MUST_USE struct json *errands_view(const struct catalogue *catalogue,
                                   const struct golemist *golemist);
MUST_USE struct json *boons_view(const struct catalogue *catalogue, const struct golemist *golemist,
                                 enum boon_kind kind);
MUST_USE struct json *guilds_view(const struct catalogue *catalogue,
                                  const struct golemist *golemist);

/* A tag as a player would say it: "Mage 3", "a win at Cinder Gate". */
MUST_USE char *tag_in_words(const struct catalogue *catalogue, const char *tag);
