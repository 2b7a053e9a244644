/* From a finished battle to what it pays and what it used up. `player` is an index into the
 * setup's players. */
#pragma once

#include "common/fielding/fielding.h"
#include "common/rules/workshop/payment.h"

/*
 * What the player has earned, for golemist_pay. `outing` is NULL for a versus battle, and
 * `chest_roll` is from 0 to 99. Only the last fight of a stage wins it. False, with a payment of
 * nothing, after a surrender, a forfeit, a flight or an idle battle.
 */
bool fielding_payment(const struct content *content, const struct outing *outing,
                      const struct battle *battle, int player, int chest_roll,
                      struct payment *payment);

/* Takes what the player's golems used out of the Golemist's bag, whatever the outcome. Call it
 * before golemist_pay. */
void fielding_use_items(const struct content *content, const struct battle *battle, int player,
                        struct golemist *golemist);

/* Completes a payment that holds the golems, XP and gold of a won fight with the rest of what the
 * stage pays: JP, the difficulty's bonus and, for its last fight, the win and the chest. */
void fielding_add_stage_pay(const struct content *content, const struct outing *outing,
                            struct payment *payment);
