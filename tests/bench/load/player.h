/* One simulated player: a connection that logs in, fights the first stage over and over with the
 * `simple` policy, and comes back by itself when the server goes away. */
#pragma once

#include "common/content/content.h"
#include "common/net/stream.h"
#include "tests/bench/load/script.h"
#include "tests/bench/load/tally.h"

/* What all players share. */
struct crowd {
    uv_loop_t *loop;
    struct net_endpoint server;
    struct tls_context *tls; /* or NULL */
    const struct content *content;
    bool is_on_floor; /* the server is the floor, which answers any line and has no game */
    bool uses_websockets;
    bool duels_master;    /* instead of fighting the first stage */
    bool starts_together; /* nobody gets ready by themselves for the first battle */
    struct tally tally;
};

enum {
    PLAYER_MAX_UNANSWERED = 32,
    PLAYERS_PER_TROUPE = 25,
};

struct player {
    struct crowd *crowd;
    int number;
    /* Orders still to be sent flat out before the player keeps to a schedule; -1: all of them. */
    int warm_up_orders;
    struct net_stream *stream; /* NULL while disconnected */
    struct upgrade *upgrade;   /* NULL for bare lines */
    bool has_account;
    bool is_seated;
    int battles_fought;
    struct script *planned; /* the troupe's script for this battle */
    struct script *script;  /* that, or one of the player's own if they came back ahead of it */
    int64_t battle_id;      /* or 0 */
    int64_t seq;
    uint64_t sent_at_ns[PLAYER_MAX_UNANSWERED]; /* a ring, of the orders that await their reply */
    unsigned sent;
    unsigned answered;
};

/* Connects, unless the player is connected or connecting. */
void player_connect(struct player *player);

/* Asks for the next battle. */
void player_get_ready(struct player *player);

/* The schedule calls for an order now. It is sent whether or not earlier replies are late. */
void player_keep_schedule(struct player *player);
