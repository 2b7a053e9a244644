/* Who ignores whom. Deleting either account deletes the row. */
#pragma once

#include <stdint.h>

struct store;
struct store_reader;

void ignore_table_add(struct store *store, int64_t account, int64_t ignored);
void ignore_table_remove(struct store *store, int64_t account, int64_t ignored);

/* Calls `take` for every row, oldest first. `name` is the ignored account's. */
void ignore_table_read(struct store_reader *reader,
                       void (*take)(void *context, int64_t account, int64_t ignored,
                                    const char *name),
                       void *context);
