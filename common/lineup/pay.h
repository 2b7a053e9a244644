/* From a finished battle to what it pays and what it used up. `player` is an index into the
 * setup's players. */
#pragma once

#include "common/lineup/lineup.h"
#include "common/rules/workshop/payment.h"

/*
 * What the player has earned in the campaign, for golemist_pay.
 * `chest_roll` is from 0 to 99. Only the last fight of a stage wins it. False, with a payment of
 * nothing, after a surrender, a forfeit, a flight or an idle battle.
 */
bool pay_for_stage(const struct content *content, const struct outing *outing,
                   const struct battle *battle, int player, int chest_roll,
                   struct payment *payment);

/* The same for a versus battle. No foe counts above `level_cap`, the level of the least advanced
 * player, so a match that raises everyone to the ranked level pays no more than their duel. */
bool pay_for_versus(const struct content *content, const struct battle *battle, int player,
                    int level_cap, struct payment *payment);

/* Takes what the player's golems used out of the Golemist's bag, whatever the outcome. Call it
 * before golemist_pay. */
void pay_use_items(const struct content *content, const struct battle *battle, int player,
                   struct golemist *golemist);

/* Completes a payment that holds the golems, XP and gold of a won fight with the rest of what the
 * stage pays: JP, the difficulty's bonus and, for its last fight, the win and the chest. */
void pay_add_stage(const struct content *content, const struct outing *outing,
                   struct payment *payment);

/* A bit for each of the stage's medals that a finished battle has earned. */
unsigned pay_medals_won(const struct outing *outing, const struct battle *battle);
