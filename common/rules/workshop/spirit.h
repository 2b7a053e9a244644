/* Spirit points: what each golem costs, and how much a party may cost together. */
#pragma once

#include "common/rules/workshop/golemist.h"

/* 0 for a golem that sleeps. */
int spirit_cost(const struct catalogue *catalogue, const struct golem *golem);
int spirit_cost_of(const struct catalogue *catalogue, const struct golemist *golemist,
                   const int *golem_ids, int count);

/* The Golemist's own cap, or 0 while spirit is not open to them and there is none. */
int spirit_cap(const struct catalogue *catalogue, const struct golemist *golemist);

/* The most golems that the party may hold, which spirit raises. */
int party_size_limit(const struct catalogue *catalogue, const struct golemist *golemist);

/* Whether a golem may be fielded beside those already picked: it is not away on an errand, and fits
 * the cap. The first always fits, so nobody is left without a golem. */
bool spirit_admits(const struct catalogue *catalogue, const struct golemist *golemist,
                   const int *picked_ids, int picked_count, int golem_id);
