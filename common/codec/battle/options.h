/* The answer to `battle.options`: what a program that knows no rules needs in order to play. */
#pragma once

#include "common/json/json.h"
#include "common/rules/battle/state.h"

/* Every legal order of a unit, as [{method, params, forecast?}]. Empty unless it is open. */
MUST_USE struct json *options_encode(const struct battle *battle, int64_t battle_id, int unit);
