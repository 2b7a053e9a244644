/* One simulated player: a connection that logs in, fights the first stage over and over with the
 * `simple` policy, and comes back by itself when the server goes away. */
#pragma once

#include "common/codec/battle/state.h"
#include "common/content/content.h"
#include "common/net/stream.h"
#include "tests/bench/load/tally.h"

/* What all players share. */
struct crowd {
    uv_loop_t *loop;
    struct net_endpoint server;
    struct tls_context *tls; /* or NULL */
    const struct content *content;
    bool is_on_floor; /* the server is the floor, which answers any line and has no game */
    struct tally tally;
};

enum {
    PLAYER_MAX_UNANSWERED = 32
};

struct player {
    struct crowd *crowd;
    int number;
    /* Orders still to be sent flat out before the player keeps to a schedule; -1: all of them. */
    int warm_up_orders;
    struct net_stream *stream; /* NULL while disconnected */
    bool has_account;
    bool is_seated;
    int64_t battle_id; /* or 0 */
    struct decoded_battle mirror;
    uint64_t sent_at_ns[PLAYER_MAX_UNANSWERED]; /* a ring, of the orders that await their reply */
    unsigned sent;
    unsigned answered;
};

/* Connects, unless the player is connected or connecting. */
void player_connect(struct player *player);

/* The schedule calls for an order now. It is sent whether or not earlier replies are late. */
void player_keep_schedule(struct player *player);
