/* Pieces of the long game that several screens show. Their JSON is the protocol's. */
#pragma once

#include "client/screens/workshop/page.h"

/* Whether a part of the long game is open to the player. */
bool workshop_has_feature(const struct screen *screen, const char *feature);

/* Whether an offer needs a part of the long game that has not opened, and so is left unmentioned.
 */
bool offer_is_far_off(const struct screen *screen, const struct json *offer);

/* Adds what a perk, upgrade or rank gives: "+2 berths, 10% off rings". */
void part_benefits(struct line *line, const struct json *benefits);

/* Adds the party's cost and its cap: "9/12". */
void part_spirit(struct line *line, const struct json *golemist);

/* Adds a line on the golem's age, fatigue, descent and errand, if there is anything to say. */
void part_life(const struct screen *screen, struct pane *pane, const struct json *golem);
