/*
 * "The party that a player would have by then": a new Golemist who is paid for winning each earlier
 * fight once, alone and on normal, and who spends it all through the planner. They find no chests,
 * and use no items. Release each result with golemist_free.
 */
#pragma once

#include "common/content/content.h"
#include "common/rules/workshop/golemist.h"

/* One place in a party: a form, forged as soon as it can be, and the job that it works towards. For
 * a form that must be bought, the Golemist takes its guild's quests and saves up. */
struct career {
    const struct form *form;
    const struct job *goal; /* NULL: the planner's choice */
};

/* As they come to `stage`, having won what opens it and, in the campaign, the earlier stages of a
 * lower level. With no careers, the party is the starters. There are at most the catalogue's
 * `party_size`; until a form can be forged, a starter stands in for it. */
MUST_USE struct golemist *progression_before(const struct content *content,
                                             const struct stage *stage,
                                             const struct career *careers, int career_count);

/* The last stage that is made for that level or a lower one; and the starters as they come to it.
 */
const struct stage *progression_stage_at(const struct content *content, int level);
MUST_USE struct golemist *progression_at_level(const struct content *content, int level);
