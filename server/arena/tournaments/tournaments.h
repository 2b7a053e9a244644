/*
 * The tournaments that are open or running. Each is stored whole with every change, and a result in
 * the same transaction as its battle's, so after a restart they go on from where they were. Those
 * that are over are only in the store.
 */
#pragma once

#include "server/arena/lobby/lobby.h"
#include "server/arena/tournaments/tournament.h"

enum {
    TOURNAMENTS_MAX_UNFINISHED = 256,
    TOURNAMENT_OPEN_SECONDS = 24 * 60 * 60,  /* one that has not started by then is cancelled */
    TOURNAMENT_READY_WITHIN_MS = 60 * 1000,  /* a match starts then, ready or not */
    TOURNAMENT_BUSY_WAIT_MS = 5 * 60 * 1000, /* for a player who is in another battle */
    TOURNAMENT_GOLD_PER_BATTLE = 100,        /* that is really fought, times the size of a team */
    TOURNAMENTS_IN_LOBBY = 4,
};

/* A tournament, and what is known of it only while it goes on. */
struct live_tournament {
    struct tournament tournament;
    struct tournaments *tournaments;
    struct account *accounts[BRACKET_MAX_ENTRANTS]; /* held; NULL for one who has withdrawn */
    bool is_due[BRACKET_MAX_MATCHES];
    int64_t due_since_ms[BRACKET_MAX_MATCHES]; /* game time */
    struct clock_timer timer;
    UT_hash_handle hh;
};

/* The fields belong to this folder. */
struct tournaments {
    struct arena_services services;
    struct rooms *rooms;
    struct lobby *lobby;
    int64_t last_id;
    struct live_tournament *by_id;
};

/* Reads from the store, blocking. Call it once the arena is open. NULL on failure. */
MUST_USE struct tournaments *tournaments_open(const struct arena_services *services,
                                              struct rooms *rooms, struct lobby *lobby,
                                              struct problem *problem);

/* Writes nothing. Call it just before the arena closes. */
void tournaments_close(struct tournaments *tournaments);

/* NULL if there is none, or it is over. The pointer is good until the present callback returns. */
struct live_tournament *tournaments_find(struct tournaments *tournaments, int64_t id);

/* Whether there is or has ever been one with this id. */
static inline bool tournaments_has_held(const struct tournaments *tournaments, int64_t id)
{
    return id > 0 && id <= tournaments->last_id;
}

static inline struct topic tournament_topic(int64_t id)
{
    return (struct topic){TOPIC_TOURNAMENT, id};
}

/* The rest is for this folder. */

/* Takes a copy of the tournament into the table. */
struct live_tournament *tournaments_add(struct tournaments *tournaments,
                                        const struct tournament *tournament);

/* Holds an account, or with NULL none, for a contender. */
void tournament_hold(struct live_tournament *live, int contender, struct account *account);

/* Ends every change: stores the tournament and tells everyone. One that is over is freed. */
void tournament_commit(struct live_tournament *live);
