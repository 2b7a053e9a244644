/* The game's pictures that belong to no content. */
#pragma once

#include "client/core/view.h"

/* Each adds a centred pane to a poster. */
void art_logo(struct view *view);
void art_golems(struct view *view);
