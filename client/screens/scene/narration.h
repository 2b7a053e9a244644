/* Events in words. */
#pragma once

#include "client/screens/scene/battle_log.h"
#include "client/screens/scene/names.h"
#include "common/rules/battle/event.h"

/* Adds what an event has to say to the log. `battle` is the state just after it, and `side` the one
 * that the reader is on. */
void narrate_event(struct battle_log *log, const struct battle *battle, int side,
                   const struct battle_event *event);

/* What an EVENT_ACTED, EVENT_TRIGGERED or EVENT_MARKED performs. NULL for Defend, Flee, Link and
 * every other event. */
const struct ability *event_performs(const struct battle_event *event);
