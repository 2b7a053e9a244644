/* The Foundry: forging, naming and scrapping golems, and picking the party. Names come in already
 * normalised, by text_normalise_name. */
#pragma once

#include "common/rules/workshop/golemist.h"
#include "common/rules/workshop/refusal.h"

/* Gives a new Golemist's golems other names than those of the ones who came just before. */
void foundry_name_starters(const struct catalogue *catalogue, struct golemist *golemist,
                           int64_t earlier_golemists);

/* The level at which this Golemist's next golem starts. */
int foundry_level(const struct catalogue *catalogue, const struct golemist *golemist);

MUST_USE enum workshop_refusal foundry_check_forge(const struct catalogue *catalogue,
                                                   const struct golemist *golemist,
                                                   const struct form *form);

/* Forges a golem for free, as the last of `golemist->golems`. It joins the party if there is room.
 */
MUST_USE enum workshop_refusal foundry_forge(const struct catalogue *catalogue,
                                             struct golemist *golemist, const char *form_id,
                                             const char *name);

/* The stats with which a golem of this form would come out of the Foundry. */
struct stats foundry_stats(const struct catalogue *catalogue, const struct golemist *golemist,
                           const struct form *form);

/* As foundry_forge, from the core of a golem in the hall, which is used up. The heir gets its stats
 * and one ability that it remembers: with a NULL `ability_id`, the dearest. */
MUST_USE enum workshop_refusal foundry_forge_heir(const struct catalogue *catalogue,
                                                  struct golemist *golemist, const char *form_id,
                                                  const char *name, int64_t ancestor_id,
                                                  const char *ability_id);

/* Forges the ancestor's own form again from its core, whatever the tags, for a Golemist who has no
 * golem left. */
void foundry_continue_line(const struct catalogue *catalogue, struct golemist *golemist,
                           struct ancestor *ancestor);

void foundry_rename(struct golem *golem, const char *name);

/* Destroys a golem. Its rings go to the bag, its level gear is sold, and the first golem that is
 * awake and at home on the bench takes its place in the party. */
MUST_USE enum workshop_refusal foundry_scrap(const struct catalogue *catalogue,
                                             struct golemist *golemist, struct golem *golem);

/* The work of scrapping, even on the last golem; the caller must then forge another. */
void foundry_dismantle(const struct catalogue *catalogue, struct golemist *golemist,
                       struct golem *golem);

/* Makes these golems the party, in this order. */
MUST_USE enum workshop_refusal party_set(const struct catalogue *catalogue,
                                         struct golemist *golemist, const int *golem_ids,
                                         int count);
