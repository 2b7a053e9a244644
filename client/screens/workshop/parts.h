/* Pieces that many of the Workshop's screens show. */
#pragma once

#include "client/screens/workshop/page.h"

/* Makes the pane a card with a golem's portrait. `job` and `stats` may be NULL. */
void part_portrait(const struct app *app, struct pane *pane, const char *form, const char *job,
                   const struct stats *stats);

/* Adds " · fire" to a title, if the form has an element. */
void part_element(const struct app *app, struct line *title, const char *form);

/* Adds the pane with a golem's portrait, stats, XP and gear. */
void part_golem_card(const struct screen *screen, struct view *view,
                     const struct golem_view *golem);

/* Adds each stat that differs: "PA 5 → 7, Speed 9 → 8". False if none does. */
bool part_stat_changes(struct line *line, struct stats before, struct stats after);

/* Adds a requirement: "Mage 3 ✓, Brawler 2 ✗"; or, if there is one, a line of its own. */
void part_requirement(struct line *line, struct requirement_view requires);
void part_requirement_line(struct pane *pane, struct requirement_view requires);

/* Disables a choice if the server would refuse its offer, saying why. */
void part_disable_refused(struct choice *choice, struct requirement_view requires,
                          enum workshop_refusal refusal);

/* After that: if gold is what is lacking, says how much. */
void part_disable_dear(const struct app *app, struct choice *choice, enum workshop_refusal refusal,
                       int price);

/* Adds the names of some ids, parted by commas. `name_of` is one of the glossary's. */
void part_names(const struct app *app, struct line *line, struct word_list ids,
                const char *(*name_of)(const struct app *app, const char *id));

/* The long game's are in estate_parts.c. */

/* Whether a part of the long game is open to the player. */
bool workshop_has_feature(const struct screen *screen, enum feature_kind feature);

/* Whether something needs a part of the long game that has not opened, and so is left unmentioned.
 */
bool offer_is_far_off(const struct screen *screen, struct requirement_view requires);

/* Adds what a perk, upgrade or rank gives: "+2 berths, 10% off rings". */
void part_benefits(struct line *line, const struct benefits *benefits);
bool has_benefits(const struct benefits *benefits);

/* Adds the party's cost and its cap: "9/12". */
void part_spirit(struct line *line, const struct golemist_view *golemist);

/* Adds a line on the golem's age, fatigue, descent and errand, if there is anything to say. */
void part_life(const struct screen *screen, struct pane *pane, const struct golem_view *golem);
