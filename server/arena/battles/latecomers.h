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

/* Brings an account that is online into the battle, gives it command of `unit`, which must be one
 * that `battle_unit_is_spare` allows, and sends it `battle.started`. Whether the account belongs
 * with these players is the caller's to check. A refusal changes nothing. */
MUST_USE enum arena_refusal latecomers_join(struct live_battle *live, struct account *account,
                                            int unit);

/* A latecomer whose golem has been taken back, or has fallen, only looks on: they are not waited
 * for, and cannot pause. */
bool latecomers_looks_on(const struct live_battle *live, int player);

/* Whether a player has been there for enough of the battle to be paid for it. */
bool latecomers_came_in_time(const struct live_battle *live, int player);

/* Gives the golems that a latecomer commands back to their owners. */
void latecomers_give_back(struct live_battle *live, int player);
