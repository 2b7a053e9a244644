/* What the team builder's screens share: a draft, which is saved whenever it may play. */
#pragma once

#include "client/screens/workshop/kit_parts.h"
#include "common/rules/workshop/team.h"

/* The draft of the builder that is open below the screen. */
const struct team *team_draft(const struct screen *screen);
void team_change_draft(struct screen *screen, const struct team *team);

/* Titles the view with the points that the draft takes, and shows it on a field. */
void team_heading(const struct screen *screen, struct view *view);

/* Adds "18/24", in red above the limit. */
void team_add_points(struct line *line, int points, int limit);

/* Adds the pane with the portrait and stats of a sound build. */
void build_add_card(const struct app *app, struct view *view, const struct build *build);

/* Adds lines on its Basic Attack and abilities. */
void build_add_abilities(const struct app *app, struct pane *pane, const struct build *build);

/* The action of a row whose number is a place in the team. */
void build_open(struct screen *below, const struct choice *row);
