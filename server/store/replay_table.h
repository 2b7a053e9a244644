/* Which replays are kept: stars, and each account's share of the budget. The triggers in
 * schema/sql keep the sums, and delete a replay that is left with no share and no star. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

enum {
    STARS_PER_ACCOUNT_MAX = 100
};

/* Gives a battle that has just finished a replay, which waits to be packed. */
void replay_table_add(struct store *store, int64_t battle);

/* Puts an ordinary replay that has just been packed into the share of each of its players. */
void replay_table_share_out(struct store *store, int64_t battle);

/* How far the replays are over the budget. It is 0 if they fit, or if none may be pruned. */
int64_t replay_table_excess_bytes(struct store_reader *reader, int64_t budget_bytes);

/* If the replays are over the budget, takes the oldest out of the largest share. */
void replay_table_prune_one(struct store *store, int64_t budget_bytes);

/* Whether the battle's replay has been pruned. A private battle is known only to its players. */
bool replay_table_is_pruned(struct store_reader *reader, int64_t battle, int64_t account);

/* Stars a replay, unless it is gone or a limit is in the way. The statement itself checks that, so
 * requests that race cannot pass a limit together; replay_table_read_star tells what came of it. */
void replay_table_star(struct store *store, int64_t battle, int64_t account, int64_t budget_bytes);
void replay_table_unstar(struct store *store, int64_t battle, int64_t account);

enum star_outcome {
    STAR_GIVEN,
    STAR_REPLAY_PRUNED,
    STAR_TOO_MANY, /* for this account */
    STAR_NO_ROOM,  /* everyone's starred replays take half of the budget */
};

enum star_outcome replay_table_read_star(struct store_reader *reader, int64_t battle,
                                         int64_t account);
