/* The stored ratings of those who have played ranked matches. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/rules/arena/glicko.h"

struct store;
struct store_reader;

struct rating_row {
    struct glicko_rating rating;
    int wins;
    int losses;
    int draws;
};

/* Records a match that took the account's rating from `before` to `after->rating`, and adds the
 * tallies of `after`. It stores the change, so that matches that overlap both count. An account
 * that has been deleted is skipped. */
void rating_table_record(struct store *store, int64_t account, struct glicko_rating before,
                         const struct rating_row *after, int64_t played_at);

/* A newcomer's row if the account has none. */
struct rating_row rating_table_read(struct store_reader *reader, int64_t account);

/* Visits `limit` rows of the ladder from `offset` on, best first. The name lasts for the call. */
void rating_table_each(struct store_reader *reader, int offset, int limit,
                       void (*visit)(void *context, const char *name, const struct rating_row *row),
                       void *context);
