/* The one-time code that takes a Golemist to another device. */
#pragma once

#include "client/core/screen.h"

/* A choice's action: gets a new code from the arena, and shows it. */
void login_code_show(struct screen *screen, const struct choice *choice);
