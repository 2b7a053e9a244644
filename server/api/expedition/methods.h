/* The `expedition.*` family. */
#pragma once

#include "server/api/gate.h"

struct expeditions;

/* `expeditions` must outlive the gate. */
void expedition_methods_add(struct gate *gate, struct expeditions *expeditions);
