/* What the rules take for granted of a state, and so must check in all that comes from outside.
 * Private to the battle rules. */
#pragma once

#include "common/rules/battle/event.h"

bool sheet_is_sound(const struct unit_sheet *sheet);

/* Whether the side exists, and the player is on it or is the AI. */
bool setup_allows_on_side(const struct battle_setup *setup, int player, int side);

/* Whether applying the event would leave the invariants true. */
bool event_fits(const struct battle *battle, const struct battle_event *event);
