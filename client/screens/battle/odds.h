/* The odds of an action, in words, before it is taken. */
#pragma once

#include "client/core/view.h"
#include "client/screens/battle/aims.h"
#include "client/screens/viewpoint/intents.h"
#include "client/screens/viewpoint/viewpoint.h"

/* Whom a plan is aimed at: "Imp", "Imp +2", or the tile's name. */
struct label odds_target_name(const struct viewpoint *viewpoint, const struct plan *plan,
                              bool is_short);

/* Adds the odds, the working and what else follows; or why the plan is refused. */
void odds_explain(const struct viewpoint *viewpoint, const struct plan *plan, struct pane *pane);

/* Adds what a choice changes about the marked attacks. */
void odds_add_news(struct intent_news news, struct line *line);

/* Adds the odds and what follows to one line. */
void odds_summarise(const struct viewpoint *viewpoint, const struct plan *plan, struct line *line);
