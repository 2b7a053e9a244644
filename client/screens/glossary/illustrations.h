/* The pictures that go with the content's things. */
#pragma once

#include "client/core/app.h"
#include "client/core/view.h"

/* `job` may be NULL. `trim` is as in struct character. */
struct look golem_look(const struct app *app, const char *form, const char *job, int trim);
struct look enemy_look(const struct app *app, const struct unit_sheet *enemy);

/* Of a consumable, a ring, or "weapon" or "armor". */
struct look item_look(const struct app *app, const char *id);

/* An icon for the kind of ability that it is. */
struct look ability_look(const struct app *app, const struct ability *ability);

/* Gives a pane the portrait of whoever tells a stage's story, if anyone does. */
void illustrate_story(const struct app *app, struct pane *pane, const char *stage);

/* Each gives the view a scene: a map; one of a stage's fights, with its enemies; and the player's
 * party, in the region that they have reached. */
struct ground *illustrate_map(const struct app *app, struct view *view, const struct named_map *map,
                              const char *region);
void illustrate_fight(const struct app *app, struct view *view, const struct stage *stage,
                      int fight);
void illustrate_party(const struct app *app, struct view *view);
