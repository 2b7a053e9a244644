/* Random battles that can cross the wire. */
#pragma once

#include "tests/unit/battle/chaos.h"

/* Lays and starts a random battle. Invented abilities may break the schema's limits, so the
 * kit's take their place. */
void sendable_start(struct chaos *chaos, struct scene *scene, enum battle_pace pace);
