/* The stored rooms, each as the text that server/arena/rooms makes of it, and who is in them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct store;
struct store_reader;

/* `code` counts only the first time. A room that `may_sleep` is left out of room_table_each. */
void room_table_save(struct store *store, int64_t id, const char *code, bool may_sleep,
                     const char *room);
void room_table_change_code(struct store *store, int64_t id, const char *code);
void room_table_delete(struct store *store, int64_t id);

void room_table_add_member(struct store *store, int64_t id, int64_t account);
void room_table_remove_member(struct store *store, int64_t account);

/* The highest id ever saved, or 0. */
int64_t room_table_last_id(struct store_reader *reader);

/* Calls `visit` for each room that may not sleep, oldest first. The text lasts for that call. */
void room_table_each(struct store_reader *reader,
                     void (*visit)(void *context, int64_t id, const char *room), void *context);

/* Each gives a room's id, or 0. */
int64_t room_table_id_by_code(struct store_reader *reader, const char *code);
int64_t room_table_id_by_member(struct store_reader *reader, int64_t account);

/* The text of a room that may sleep, which the caller frees; or NULL. */
char *room_table_read_sleeping(struct store_reader *reader, int64_t id);
