/* Choosing a room's terms and golems. A refusal changes nothing. */
#pragma once

#include "server/arena/match/refusal.h"
#include "server/arena/rooms/rooms.h"

/* Opens a room with the account as its host, and takes the account out of any other. `options`
 * are the parameters of `room.create`, which override `terms` and `seats`. */
MUST_USE enum arena_refusal rooms_create(struct rooms *rooms, struct account *account,
                                         struct terms terms, int seats, const struct json *options,
                                         struct room **created);

/* Applies the parameters of `room.configure`. */
MUST_USE enum arena_refusal room_configure(struct member *by, const struct json *options);

/* `golems` is an array of at most BATTLE_MAX_SIDE_UNITS ids. */
MUST_USE enum arena_refusal room_bring(struct member *member, const struct json *golems);

/* Whether the member may rearrange their room now. */
MUST_USE enum arena_refusal room_check_host(const struct member *member);

/* Makes the terms playable with this content, which may not be the one that they were chosen
 * under: a place that it lacks gives way to its first. */
void terms_fit_content(struct terms *terms, const struct content *content);
