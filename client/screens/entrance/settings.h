/* The screen of the player's settings. */
#pragma once

#include "client/core/screen.h"

/* A choice's action. */
void settings_open(struct screen *screen, const struct choice *choice);
