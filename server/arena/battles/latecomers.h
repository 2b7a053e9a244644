/*
 * Joining a co-op battle that has begun.
 *
 * A latecomer brings nothing. They become one more of the battle's players, who owns no unit, and
 * are handed a golem as any ally could be. Such a player changes no rule and no roll, so they are
 * added to the setup itself, in memory and in the first record: a replay needs nothing new.
 */
#pragma once

#include "server/arena/battles/battles.h"
#include "server/arena/match/refusal.h"

enum {
    ANY_SPARE_GOLEM = -1
};

/* Whether the account could join and take over `*unit`, which this settles on a spare one if it is
 * ANY_SPARE_GOLEM. Whether the account belongs with these players is the caller's to check. */
MUST_USE enum arena_refusal latecomers_check(const struct live_battle *live,
                                             const struct account *account, int *unit);

/* After that check: seats the account, hands it the unit, and sends it `battle.started`. */
void latecomers_join(struct live_battle *live, struct account *account, int unit);

/* A latecomer whose golem has been taken back, or has fallen, only looks on: they are not waited
 * for, and cannot pause. */
bool latecomers_looks_on(const struct live_battle *live, int player);

/* Whether a player has been there for enough of the battle to be paid for it. */
bool latecomers_came_in_time(const struct live_battle *live, int player);

/* Gives the golems that a latecomer commands back to their owners. */
void latecomers_give_back(struct live_battle *live, int player);
