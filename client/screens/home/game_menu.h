/* The menu that Esc opens on the pages of the home screen. */
#pragma once

#include "client/core/screen.h"

void game_menu_open(struct app *app);
