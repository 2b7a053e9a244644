/* The stored tournaments, each as the text that server/arena/tournaments makes of it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

/* The text lasts for the call. */
typedef void tournament_row_fn(void *context, int64_t id, const char *tournament);

void tournament_table_save(struct store *store, int64_t id, bool is_over, const char *tournament);

/* The highest id ever saved, or 0. */
int64_t tournament_table_last_id(struct store_reader *reader);

/* Visits those that are not over, oldest first. */
void tournament_table_each_unfinished(struct store_reader *reader, tournament_row_fn *visit,
                                      void *context);

/* Visits at most `limit` whose ids are below `before`, newest first. */
void tournament_table_each_before(struct store_reader *reader, int64_t before, int limit,
                                  tournament_row_fn *visit, void *context);
