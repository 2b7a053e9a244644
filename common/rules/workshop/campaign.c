/* Campaign progress, read from a Golemist's tags. */
#include "common/rules/workshop/campaign.h"

#include <stddef.h>

#include "common/rules/workshop/tags.h"

bool campaign_is_cleared(const struct golemist *golemist, const struct milestone *stage)
{
    struct tag cleared = tag_for_cleared_stage(stage->id);
    return golemist_has_tag(golemist, cleared.word);
}

bool campaign_is_open(const struct catalogue *catalogue, const struct golemist *golemist,
                      const struct milestone *stage)
{
    struct tag_pool pool = tag_pool_of(catalogue, golemist, NULL);
    return !tag_pool_missing(&pool, stage->requires) || campaign_is_cleared(golemist, stage);
}

const struct milestone *campaign_next_stage(const struct catalogue *catalogue,
                                            const struct golemist *golemist)
{
    const struct milestone *last_open = NULL;
    for (int i = 0; i < catalogue->milestone_count; i++) {
        const struct milestone *stage = &catalogue->milestones[i];
        if (stage->guild || !campaign_is_open(catalogue, golemist, stage))
            continue;
        if (!campaign_is_cleared(golemist, stage))
            return stage;
        last_open = stage;
    }
    return last_open;
}

bool campaign_is_finished(const struct catalogue *catalogue, const struct golemist *golemist)
{
    for (int i = 0; i < catalogue->milestone_count; i++) {
        const struct milestone *stage = &catalogue->milestones[i];
        if (stage->is_final && campaign_is_cleared(golemist, stage))
            return true;
    }
    return false;
}
