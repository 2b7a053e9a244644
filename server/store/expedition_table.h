/* The stored parties of expeditions, and what the dungeon remembers of each player. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

void expedition_table_save(struct store *store, int64_t id, const char *expedition);
void expedition_table_delete(struct store *store, int64_t id);

/* The highest id ever saved, or 0. */
int64_t expedition_table_last_id(struct store_reader *reader);

/* Calls `visit` for each party, oldest first. The text lasts for that call. */
void expedition_table_each(struct store_reader *reader,
                           void (*visit)(void *context, int64_t id, const char *expedition),
                           void *context);

/* What the board shows of a player. */
struct descent_row {
    int depth;
    bool is_hardcore;
    bool is_shell;
    int64_t reached_at;
};

/* An account that has been deleted is skipped. */
void explorer_table_save(struct store *store, int64_t account, const struct descent_row *deepest,
                         const char *explorer);

/* NULL, leaving `deepest` as it is, if the account has none. The caller frees it. */
char *explorer_table_read(struct store_reader *reader, int64_t account,
                          struct descent_row *deepest);

/* Visits the `limit` deepest descents, best first. The name lasts for the call. */
void explorer_table_each_deepest(struct store_reader *reader, int limit,
                                 void (*visit)(void *context, const char *name,
                                               const struct descent_row *row),
                                 void *context);
