/* A room as the protocol shows it. The caller frees whatever comes back. */
#pragma once

#include "server/arena/rooms/room.h"

/* A `room_view`, for its members. */
MUST_USE struct json *room_view(const struct room *room);

/* A `room_summary`, for anyone. */
MUST_USE struct json *room_summary_view(const struct room *room);

/* Adds an id, or null for 0. */
void view_add_id(struct json *object, const char *key, int64_t id);
