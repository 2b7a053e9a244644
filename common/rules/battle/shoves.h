/* What comes of being shoved, or run into. Private to the battle rules. */
#pragma once

#include "common/rules/battle/resolver.h"

/* A collision's share of HP, and its jolt. `unit` may be BATTLE_NO_UNIT, and so may `source`. */
void shove_bruise(struct resolver *resolver, uint8_t unit, uint8_t source);

/* Wears down the poise of a unit that has any. When none is left, it staggers. */
void shove_jolt(struct resolver *resolver, uint8_t id, uint8_t source);

/* The unit goes over the edge at `pit`. It falls for good, unless it clings. */
void shove_plunge(struct resolver *resolver, uint8_t id, uint8_t source, struct tile pit);

/* Moves the unit's mark as far as the unit has been moved from `origin`. */
void shove_carry_mark(struct resolver *resolver, uint8_t id, struct tile origin);
