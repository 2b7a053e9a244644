/* Pieces that many of the Workshop's screens show. Their JSON is the protocol's. */
#pragma once

#include "client/screens/workshop/page.h"

/* Makes the pane a card with a form's portrait, and `stats` (may be NULL). */
void part_portrait(struct pane *pane, const struct json *form, const struct json *stats);

/* Adds " · fire" to a title, or nothing for NULL. */
void part_element(struct line *title, const char *element);

/* Adds the pane with a golem's portrait, stats, XP and gear. */
void part_golem_card(const struct screen *screen, struct view *view, const struct json *golem);

/* Adds each stat that differs: "PA 5 → 7  Speed 9 → 8". False if none does. */
bool part_stat_changes(struct line *line, const struct json *before, const struct json *after);

/* Adds each stat that is above 0: "+12 HP, +1 PA". */
void part_stat_gains(struct line *line, const struct json *stats);

/* Adds an offer's requirement: "Mage 3 ✓, Brawler 2 ✗". */
void part_requirement(struct line *line, const struct json *offer);

/* Adds it as a line of its own, if there is one. */
void part_requirement_line(struct pane *pane, const struct json *offer);

/* Disables a choice if the server would refuse its offer, saying why. */
void part_disable_refused(struct choice *choice, const struct json *offer);

/* Adds the names of a list of content ids, parted by commas. */
void part_names(const struct screen *screen, struct line *line, const char *list,
                const struct json *ids);

/* Adds an ability's element or type, and its range: "fire", "range 2–4". */
void part_ability_kind(struct line *line, const struct json *ability);
void part_ability_range(struct line *line, const struct json *ability);

/* Adds the lines that say in full what an ability does, and the techs that it is part of. */
void part_ability(const struct screen *screen, struct pane *pane, const struct json *ability);
