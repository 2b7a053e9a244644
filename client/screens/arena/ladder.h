/* The ladder of ranked players. */
#pragma once

#include "client/core/screen.h"

/* A choice's action. */
void ladder_open(struct screen *screen, const struct choice *choice);
