/* What a player who goes from battle to battle has left unused in the Workshop. */
#pragma once

#include "client/core/app.h"
#include "client/core/view.h"

/* Adds a pane of the JP, gold and rings that would make the party stronger now, if there are any.
 */
void reminders_add(const struct app *app, struct view *view);
