/* When a walk can no longer be taken back. Private to the battle rules. */
#pragma once

#include "common/rules/battle/event.h"

/* Makes final every walk that the event, about to be applied, depends on. */
void undo_commit_dependencies(struct battle *battle, const struct battle_event *event);
