/* Units and tiles, described for a player who looks at them. */
#pragma once

#include "client/core/view.h"
#include "client/screens/scene/glossary.h"
#include "client/screens/scene/scene.h"

/* Adds a pane about a tile and whoever stands or lies on it. */
void inspect_tile(const struct battle_scene *scene, struct tile tile, struct view *view);

/* Adds a pane with all that there is to know about a unit. */
void inspect_unit_fully(const struct battle_scene *scene, int unit, struct view *view);

/* Lights up a tile, and what the unit on it could strike. */
void inspect_highlights(const struct battle_scene *scene, struct tile tile,
                        struct highlights *highlights);

/* Adds a pane for each side, with a line on where each unit is and how it fares. Bearings are from
 * `origin`, unless that is BATTLE_NO_UNIT. */
void inspect_sides(const struct battle_scene *scene, int origin, struct view *view);

/* The unit that stands on a tile, or else an ally that lies there, or BATTLE_NO_UNIT. */
uint8_t inspect_unit_on(const struct battle_scene *scene, struct tile tile);

/* The tile of the next, or the previous, standing unit after the one on `tile`. */
struct tile inspect_next_unit(const struct battle *battle, struct tile tile, bool forward);

/* The first element that the unit is weak to, or NULL. */
const struct element *inspect_weakness(const struct battle *battle, int unit);
