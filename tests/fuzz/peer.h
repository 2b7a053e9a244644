/* A connection to the server inside the fuzzer. */
#pragma once

#include "common/net/stream.h"
#include "tests/fuzz/arena/arena.h"
#include "tests/fuzz/script.h"

struct peer {
    struct net_stream *stream; /* NULL once it has closed */
    uv_loop_t *loop;
    bool is_open;
    int64_t unanswered; /* requests */
    /* Gets each message, which is known to be JSON. */
    void (*hear)(void *context, const struct json *message);
    void *context;
};

/* Set `hear` and `context` first. Each of these runs the loop until it is done. */
void peer_connect(struct peer *peer);
void peer_close(struct peer *peer);

/* Sends a request without waiting. */
void peer_send(struct peer *peer, const struct json *request);

/* Takes `params`, and waits for the reply or for the server to hang up. */
void peer_call(struct peer *peer, const char *method, struct json *params);
