/* A Golemist's way through the campaign, which is nothing but their tags. */
#pragma once

#include "common/rules/workshop/golemist.h"

bool campaign_is_cleared(const struct golemist *golemist, const struct milestone *stage);

/* A stage is open when its requirement is met, or when it was won in a friend's party. */
bool campaign_is_open(const struct catalogue *catalogue, const struct golemist *golemist,
                      const struct milestone *stage);

/* The first open stage that is not cleared; failing that, the last open one. NULL if none is. Side
 * quests do not count. */
const struct milestone *campaign_next_stage(const struct catalogue *catalogue,
                                            const struct golemist *golemist);

/* True once a final stage is cleared. */
bool campaign_is_finished(const struct catalogue *catalogue, const struct golemist *golemist);
