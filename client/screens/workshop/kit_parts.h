/* What a golem fights with, as lines of text; and the way to the practice field. */
#pragma once

#include "client/screens/workshop/parts.h"

enum {
    PRACTICE_KEY = 'f'
};

/* Starts a practice battle for the golem. `loan` is a parameter of practice.start that lends it
 * `id`; if either is NULL, it goes as it is. */
void practice_start(struct screen *screen, int64_t golem, const char *loan, const char *id);

/* The name of what has this id in a part of a loadout, or else the id itself. */
const char *part_name(const struct app *app, enum loadout_part part, const char *id);

/* Adds "Warden + Brawler · Hammer · Riposte". */
void part_loadout(const struct app *app, struct line *line, const char *job,
                  const struct loadout *loadout);

/* Adds a line: "Attack Mace · physical · power 4 · range 1". */
void part_attack(struct pane *pane, const struct ability *attack);

/* Adds a line with the knack's name and what it does, if the arena has it. */
void part_knack(const struct app *app, struct pane *pane, const char *label, const char *id);

/* Adds lines on the abilities that the golem carries, and on those that stay at home. */
void part_carried(const struct app *app, struct pane *pane, const struct golem_view *golem);

/* Adds a line for each way in which a change would make the golem differ. */
void part_kit_change(const struct app *app, struct pane *pane, const struct golem_view *golem,
                     struct stats after, const struct kit_change *change);

/* Labels a row of a list from which one is chosen. */
void part_mark_chosen(struct choice *row, bool is_chosen, const char *name);
