/* What happens between one round and the next. Private to the battle rules. */
#pragma once

#include "common/rules/battle/resolver.h"

/* Ends the round: scores it and, unless that decides the battle, lets newcomers in and starts the
 * next. */
void rounds_turn_over(struct resolver *resolver);
