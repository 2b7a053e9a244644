/* Units, tiles and the log, described for a player who looks at them. */
#pragma once

#include "client/core/view.h"
#include "client/screens/viewpoint/viewpoint.h"

/* Adds a pane about a tile and whoever stands or lies on it. */
void inspect_tile(const struct viewpoint *viewpoint, struct tile tile, struct view *view);

/* Adds where a unit is and how it fares, with its bearing from the unit `origin` unless that is
 * BATTLE_NO_UNIT. */
void inspect_summary(const struct viewpoint *viewpoint, int unit, int origin, struct line *line);

/* The unit that stands on a tile, or else an ally that lies there, or BATTLE_NO_UNIT. */
uint8_t inspect_unit_on(const struct viewpoint *viewpoint, struct tile tile);

/* The tile of the next, or the previous, standing unit after the one on `tile`. */
struct tile inspect_next_unit(const struct battle *battle, struct tile tile, bool forward);

/* The first element that the unit is weak to, or NULL. */
const struct element *inspect_weakness(const struct battle *battle, int unit);

/* These open a screen over the battle, to read it at leisure. The viewpoint must outlive it, as it
 * does when it belongs to a screen below. */

/* Lists every unit with its whole sheet, starting on `unit` unless that is BATTLE_NO_UNIT. */
void inspect_open_units(struct app *app, const struct viewpoint *viewpoint, int unit);

/* Lists the whole log, with the working behind each number. */
void inspect_open_log(struct app *app, const struct viewpoint *viewpoint);

/* Opens the objective and the medals. The viewpoint must outlive that screen. */
void inspect_open_goals(struct app *app, const struct viewpoint *viewpoint);

/* Closes whichever of those three is open, so that it does not hide how the battle has ended. */
void inspect_close(struct app *app);
