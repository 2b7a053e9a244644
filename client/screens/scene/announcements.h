/* Events that concern the whole battle, and no one unit, in words. */
#pragma once

#include "client/screens/scene/battle_log.h"
#include "common/rules/battle/event.h"

void announce_event(struct battle_log *log, const struct battle *battle,
                    const struct battle_event *event);
