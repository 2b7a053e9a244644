/* From a room to a battle, and back. */
#pragma once

#include "server/arena/match/refusal.h"
#include "server/arena/rooms/rooms.h"

enum {
    /* How long those who are ready wait for a member who has dropped. */
    ROOM_PATIENCE_MS = 30 * 1000,
    /* How long a room with nobody online and no battle is kept: that of a party, or one in the
     * middle of a gauntlet; and any other. */
    ROOM_PARTY_KEPT_MS = 7 * 24 * 60 * 60 * 1000,
    ROOM_KEPT_MS = 10 * 60 * 1000,
};

/* Makes the member ready, or with a NULL `nonce` not ready, and starts the battle if it is time. */
MUST_USE enum arena_refusal room_ready(struct member *member, const char *nonce);

/* Brings an account late into the battle of its room, or of those whose companion it is, as
 * latecomers.h describes. A companion leaves any room. A refusal changes nothing. */
MUST_USE enum arena_refusal rooms_join_battle(struct rooms *rooms, struct account *account,
                                              struct live_battle *live, int unit);

/* A ranked or tournament match, as its organiser orders it. */
struct arrangement {
    struct terms terms; /* of a binding mode; an empty place means the first versus map */
    int64_t tournament; /* carried into the battle's match, for observers; or 0 */
    int64_t start_within_ms;
    int player_count; /* 1 to 4 on each side */
    struct arranged_player {
        struct account *account; /* in memory, online or not, and passing rooms_check_free */
        int side;
        struct glicko_rating rating; /* for a ranked match */
    } players[BATTLE_MAX_PLAYERS];
};

/*
 * Moves the players to a new binding room, and returns its id. The battle starts when all are
 * ready or the time is up, also across a restart, and always ends: whoever stays away forfeits. A
 * battle_observer hears the result. Afterwards the room is a private one, for a friendly rematch.
 */
int64_t rooms_arrange(struct rooms *rooms, const struct arrangement *arrangement);

/* The rest is for this folder. */

/* room_commit, after starting the battle if the room is ready for it. */
void room_commit_and_start(struct room *room);

/* Starts the match of a room that awaits it, ready or not, and commits the room. */
void room_start_binding(struct room *room);

void room_clear_readiness(struct room *room);

/* Sets the room's timer for what it will do if nothing else happens. */
void room_schedule(struct room *room);

/* The battle_observer of `rooms`. */
void rooms_on_battle_started(void *context, const struct live_battle *live);
void rooms_on_battle_finished(void *context, const struct live_battle *live);
