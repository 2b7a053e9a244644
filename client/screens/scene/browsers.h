/* Two screens that open over a battle to read it at leisure. The scene must outlive them, as it
 * does when it belongs to a screen below. */
#pragma once

#include "client/screens/scene/scene.h"

/* Lists every unit with its whole sheet, starting on `unit` unless that is BATTLE_NO_UNIT. */
void browse_units(struct app *app, const struct battle_scene *scene, int unit);

/* Lists the whole log, with the working behind each number. */
void browse_log(struct app *app, const struct battle_scene *scene);
