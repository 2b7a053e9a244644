/*
 * The arena's parts, opened and closed together. Each builds on those before it:
 *
 *     match    terms, entrants and refusals
 *     battles  live battles: commands, clocks, the AI, rewards, sleep and recovery
 *     archive  packs finished battles, and prunes old replays
 *     rooms    where players gather, and from which battles start
 *     ranked   the queue that arranges ranked rooms
 *     lobby    the lists of players and rooms, and following a friend
 */
#pragma once

#include "server/arena/archive/archive.h"
#include "server/arena/lobby/lobby.h"

struct arena {
    struct arena_services services;
    struct battles *battles;
    struct archive *archive;
    struct rooms *rooms;
    struct ranked_queue *queue;
    struct lobby *lobby;
};

/* Reads the rooms from the store, blocking. Returns NULL on failure. */
MUST_USE struct arena *arena_open(const struct arena_services *services, struct problem *problem);

/* Call it once no session is seated and no read is under way, before the services close. */
void arena_close(struct arena *arena);
