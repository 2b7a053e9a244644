/* Who is near enough to join a private arena uninvited: this computer, and the other computers on
 * a private network that it is plugged into. */
#pragma once

#include <stdint.h>

#include "common/net/address.h"

struct neighbours;

MUST_USE struct neighbours *neighbours_create(void);
void neighbours_destroy(struct neighbours *neighbours);

/* Whether many strangers may show as this one address, as they do as a container's gateway. */
bool neighbours_is_relay(struct neighbours *neighbours, const struct net_address *address,
                         uint64_t now_ms);

/* Networks come and go, so the answer rests on a look at them that is at most a second old. When
 * they cannot be read, only loopback is a neighbour. */
bool neighbours_include(struct neighbours *neighbours, const struct net_address *address,
                        uint64_t now_ms);
