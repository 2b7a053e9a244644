/* What to tell friends: the addresses at which a listener can be reached. */
#pragma once

#include <stdio.h>

#include "common/json/json.h"
#include "common/net/address.h"

/* From where an address works. */
enum join_scope {
    JOIN_INTERNET,
    JOIN_LAN,
    JOIN_THIS_COMPUTER,
    JOIN_SCOPE_COUNT,
};

enum join_scope join_scope(const char *host);

/* An array of {address, command, scope}, widest reach first. `public_endpoint` is the address that
 * the host gave, and has an empty host if they gave none. Each command carries `invitation`, unless
 * that is empty. The caller frees the array. */
MUST_USE struct json *join_list(const struct net_endpoint *listening,
                                const struct net_endpoint *public_endpoint, const char *invitation);

/* The one of those addresses to put in a link. */
struct net_endpoint join_best(const struct net_endpoint *listening,
                              const struct net_endpoint *public_endpoint);

/* Prints such an array for people. */
void join_print(const struct json *list, FILE *stream);

/* Whether the numeric host of a listener stands for this computer alone. */
bool join_is_loopback(const struct net_endpoint *listening);
