/* Announces an arena on the LAN by mDNS, through Avahi. */
#pragma once

#include "common/net/address.h"

struct announcement;

/*
 * Announces on the networks where the server is `listening`, and on no other.
 * Never blocks and never fails: without Avahi nothing is announced, and the announcement begins
 * when Avahi does. A name that is taken gets a number. The texts are copied.
 */
MUST_USE struct announcement *
announcement_start(const char *name, const struct net_endpoint *listening, const char *arena_id);

/* Withdraws it. Accepts NULL. */
void announcement_stop(struct announcement *announcement);
