/* A room as it is stored. */
#pragma once

#include "server/arena/rooms/room.h"

enum {
    ROOM_FORMAT = 1
};

/* The caller frees the text. */
MUST_USE char *room_to_stored(const struct room *room);

/* Fills an empty room: at start-up, or later if it may sleep. After a failure it may have some
 * members. */
MUST_USE bool room_from_stored(struct room *room, const char *text);
