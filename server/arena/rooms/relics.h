/* A gauntlet's relics. Each of its players is offered a choice after every fight but the last, and
 * keeps what they take until the gauntlet ends. Nobody waits for a choice. */
#pragma once

#include "server/arena/match/refusal.h"
#include "server/arena/rooms/rooms.h"

/* Takes that option of the member's offer, or none for POUCH_PASS. A refusal changes nothing. */
MUST_USE enum arena_refusal room_pick_relic(struct member *member, int option);

/* For this folder: after a battle, once the room has moved on; and before it is stored. */
void room_offer_relics(struct room *room);
void room_drop_stale_relics(struct room *room);
