/* The screen that lies under the pages for as long as the player is logged in, and the navigator.
 * This folder knows every other, and none knows it. */
#pragma once

#include "client/core/navigator.h"

navigator_fn home_navigate;
