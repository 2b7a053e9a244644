/*
 * The server's expeditions. Every party is in memory, with its members' accounts and records, and
 * is stored with each change. Its fights are ordinary battles, whose results it takes in their own
 * transaction. Anyone else's record is read when it is needed, and let go of when it is idle.
 */
#pragma once

#include "common/expedition/expedition.h"
#include "server/arena/rooms/rooms.h"

enum {
    EXPLORER_IDLE_MS = 60 * 1000,
    PARTY_VOTE_MS = 20 * 1000,     /* from the first vote on a question */
    PARTY_CHOOSING_MS = 60 * 1000, /* instead, while one who has not voted has an offer to read */
    /* How long a party with nobody online is kept, before its members are sent safely home: one
     * that is gathering, and one below ground. */
    PARTY_GATHERING_KEPT_MS = 10 * 60 * 1000,
    PARTY_KEPT_MS = 7 * 24 * 60 * 60 * 1000,
};

/* What the dungeon remembers of one player. */
struct explorer {
    int64_t id;              /* their account's */
    struct account *account; /* held */
    struct expeditions *expeditions;
    struct logbook journal;
    struct descent best_here; /* what the board shows: won in this arena, so never imported */
    int scored_day;           /* of their last scored daily run; likewise */
    struct expedition shell;
    struct party *party;       /* or NULL */
    bool has_golems_in_battle; /* in the party's, even if the player has walked out of it */
    struct clock_timer timer;
    UT_hash_handle hh;
};

struct party {
    struct expedition expedition;
    struct expeditions *expeditions;
    struct explorer *explorers[EXPEDITION_MAX_MEMBERS]; /* by member */
    struct golemist *lent;    /* for a daily run; made again after a restart */
    struct json *log;         /* what has happened since the members were last told */
    int voting_on;            /* the prompt for which the timer counts down, or 0 */
    struct clock_timer timer; /* for the vote, or for being abandoned */
    struct clock_timer review_timer;
    UT_hash_handle hh;
};

/* The fields belong to this folder. */
struct expeditions {
    struct arena_services services;
    struct rooms *rooms;
    int64_t last_id;
    uint64_t daily_secret;
    struct party *parties;      /* by id, oldest first */
    struct explorer *explorers; /* by account */
};

/* Reads from the store, blocking. Call it once the arena is open. NULL on failure. */
MUST_USE struct expeditions *expeditions_open(const struct arena_services *services,
                                              struct rooms *rooms, struct problem *problem);

/* Writes nothing. Call it just before the arena closes. */
void expeditions_close(struct expeditions *expeditions);

/* The present content, or NULL if it has no dungeon. Parties wait until it has one again. */
const struct content *expeditions_content(const struct expeditions *expeditions);
