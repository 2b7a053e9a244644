/* The screen that rebinds the keys. */
#pragma once

#include "client/core/screen.h"

/* A choice's action. */
void keys_open(struct screen *screen, const struct choice *choice);
