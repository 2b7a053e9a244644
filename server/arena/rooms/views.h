/* A room as the protocol shows it. The caller frees whatever comes back. */
#pragma once

#include "server/arena/rooms/room.h"

/* A `room_view`, for its members. */
MUST_USE struct json *room_view(const struct room *room);

/* A `room_summary`, for anyone. */
MUST_USE struct json *room_summary_view(const struct room *room);
