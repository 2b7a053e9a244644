/* The screen that lies under the pages for as long as the player is logged in, and the navigator.
 * This folder knows every other, and none knows it. */
#pragma once

#include <stdbool.h>

#include "client/core/navigator.h"

navigator_fn home_navigate;

/* Goes where a link leads. False if that is nowhere, or the player is busy with a battle. */
struct link_place;
bool home_follow_link(struct app *app, const struct link_place *place);
