/* The latest lines of chat. */
#pragma once

#include <stdint.h>

struct store;
struct store_reader;

struct chat_row {
    int64_t id;
    int64_t speaker;
    const char *channel;
    int64_t subject;
    const char *hearers; /* a JSON array of accounts */
    const char *message;
};

void chat_table_add(struct store *store, const struct chat_row *row);
void chat_table_remove(struct store *store, int64_t id);

/* Calls `take` for every row, oldest first. The row lasts for that call. */
void chat_table_read(struct store_reader *reader,
                     void (*take)(void *context, const struct chat_row *row), void *context);
