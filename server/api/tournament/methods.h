/* The `tournament.*` family. */
#pragma once

#include "server/api/gate.h"

struct tournaments;

/* `tournaments` must outlive the gate. */
void tournament_methods_add(struct gate *gate, struct tournaments *tournaments);
