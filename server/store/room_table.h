/* The stored rooms, each as the text that server/arena/rooms makes of it. */
#pragma once

#include <stdint.h>

struct store;
struct store_reader;

void room_table_save(struct store *store, int64_t id, const char *room);
void room_table_delete(struct store *store, int64_t id);

/* The highest id ever saved, or 0. */
int64_t room_table_last_id(struct store_reader *reader);

/* Calls `visit` for each room, oldest first. The text lasts for that call. */
void room_table_each(struct store_reader *reader,
                     void (*visit)(void *context, int64_t id, const char *room), void *context);
