/* Stands in for the server's listeners and streams, by defining their functions. */
#pragma once

#include "client/platform/platform.h"

/* Joins a client to the server that has begun to listen. There may be one at a time. */
struct channel *fake_dial(struct platform *platform, const struct net_endpoint *endpoint,
                          bool encrypt, const struct channel_handlers *handlers, void *owner,
                          struct problem *problem);
void fake_send(struct channel *channel, const char *message);
void fake_hang_up(struct channel *channel);

/* Hands each end what the other has sent. */
void fake_network_deliver(void);
