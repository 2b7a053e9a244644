/* Keeps one port open in the router for as long as it is wanted: asks, renews, tries again after a
 * failure, and gives the port back. The router is never spoken to until a port is wanted. */
#pragma once

#include <uv.h>

#include "server/router/router.h"

struct clock;
struct opening;

enum opening_state {
    OPENING_OFF,
    OPENING_ASKING,
    OPENING_ANSWERED,
};

struct opening_news {
    enum opening_state state;
    enum router_outcome outcome;  /* once it is answered */
    struct forwarding forwarding; /* the same */
};

/* `changed` is called from the loop when an answer differs from the last. */
MUST_USE struct opening *opening_create(uv_loop_t *loop, struct clock *clock,
                                        void (*changed)(void *context), void *context);

/* Gives the port back, which keeps the loop running until it is done. Accepts NULL. */
void opening_destroy(struct opening *opening);

/* Wants this port of the computer to be open, or none for 0. After a failure it asks at once. */
void opening_want(struct opening *opening, uint16_t port);

const struct opening_news *opening_news(const struct opening *opening);

/* Where the internet reaches the port. The host is empty unless it is open. */
struct net_endpoint opening_endpoint(const struct opening *opening);
