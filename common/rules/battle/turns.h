/* The flow of turns and rounds, in every pace. Private to the battle rules. */
#pragma once

#include "common/rules/battle/resolver.h"

/* Closes an open turn, and lets the unit's statuses run down. */
void turns_close(struct resolver *resolver, uint8_t unit);

/* Does all that happens by itself, until someone must choose, time must pass, or it is over. */
void turns_continue(struct resolver *resolver);

/* Lets ticks of the active pace pass. */
void turns_advance(struct resolver *resolver, int ticks);

void turns_end_battle(struct resolver *resolver, enum battle_ending ending, int winner);
