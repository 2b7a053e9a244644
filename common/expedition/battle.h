/* The battle of a party that is EXPEDITION_FIGHTING: from the expedition to its setup, and back. */
#pragma once

#include "common/base/problem.h"
#include "common/expedition/expedition.h"
#include "common/rules/battle/state.h"
#include "common/rules/workshop/payment.h"

/* The setup, to be released with free(). Its players are the members who are present, by name. If
 * none can be made it returns NULL, having let the party go on or sent home those with no golems.
 */
MUST_USE struct battle_setup *journey_make_battle(const struct journey *journey);

/* Takes one player's wear from a finished battle and, if it was won, pays them: XP and JP at once,
 * and gold into their haul. False if they earned nothing. Call it for each of them before
 * journey_conclude. */
bool journey_pay(const struct journey *journey, const struct battle *battle, int player,
                 struct payment_report *report);

/* Takes the party on from a finished battle, whose items have been taken from the bags. A wipe ends
 * the expedition and ages its golems, and a hardcore one kills them. */
void journey_conclude(const struct journey *journey, const struct battle *battle);

/* A member who has walked out of the battle leaves the party before it is over. For them it is a
 * wipe, however the battle ends. */
void journey_desert(const struct journey *journey, int member);

/* All of that at once, with that policy playing the party. */
void journey_fight_by_itself(const struct journey *journey, enum battle_policy policy);

/* The battle alone, which changes nothing of the journey. */
void battle_play_out(struct battle *battle, const struct battle_setup *setup,
                     enum battle_policy policy, struct dice dice);
