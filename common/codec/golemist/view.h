/* A Golemist as the protocol shows it, with all that the rules derive. The shapes are in
 * schema/golemist.json. The caller frees whatever comes back. */
#pragma once

#include "common/json/json.h"
#include "common/rules/workshop/payment.h"
#include "common/rules/workshop/refusal.h"
#include "common/rules/workshop/tags.h"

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

/* A tag as a player would say it: "Mage 3", "a win at Cinder Gate". */
MUST_USE char *tag_in_words(const struct catalogue *catalogue, const char *tag);

/* Adds the `requires` of something to its view: each tag, in words, and whether the pool has it. */
void view_add_requirement(struct json *view, const struct tag_pool *pool,
                          struct word_list required);

/* Adds `refusal`: null if the thing can be had now, or else the reason why not. */
void view_add_refusal(struct json *view, enum workshop_refusal refusal);

/* Adds the `name` of a piece of level gear: "Weapon[5]". */
void view_add_gear_name(struct json *view, const struct gear *gear, int level);

/* Adds to a list the side quests of a guild, or with NULL the campaign's stages. */
void view_add_stages(struct json *list, const struct tag_pool *pool, const char *guild_id);

/* The whole points that stats in hundredths come to. */
MUST_USE struct json *heritage_view(struct stats hundredths);
