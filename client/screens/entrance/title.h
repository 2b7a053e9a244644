/* The title screen: play solo, host, or join an arena. */
#pragma once

#include "client/screens/entrance/stay.h"

/* The plan's name and security hold for whatever the player then chooses. Its strings must outlive
 * the screen. */
void title_open(struct app *app, const struct stay_plan *plan);
