/* The scored tries of daily runs, and the secret that their seeds come from. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

struct daily_row {
    int64_t account;
    const char *name; /* only when it is read */
    int score;
    int depth;
    bool is_won;
    bool is_over;
    const char *result;
    const char *battles; /* a JSON list of ids */
};

uint64_t daily_table_secret(struct store_reader *reader);

/* An account that has been deleted is skipped. */
void daily_table_save(struct store *store, int day, const struct daily_row *row);

/* Visits the day's `limit` best, and the try of `account` wherever it stands, best first. The row
 * lasts for the call. */
void daily_table_each(struct store_reader *reader, int day, int limit, int64_t account,
                      void (*visit)(void *context, int rank, const struct daily_row *row),
                      void *context);
