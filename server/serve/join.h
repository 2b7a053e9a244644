/* What to tell friends: the addresses at which a listener can be reached. */
#pragma once

#include <stdio.h>

#include "common/json/json.h"
#include "common/net/address.h"

/* An array of {address, command, scope}, widest reach first. `public_endpoint` is the address that
 * the host gave, and has an empty host if they gave none. Each command carries `invitation`, unless
 * that is empty. The caller frees the array. */
MUST_USE struct json *join_list(const struct net_endpoint *listening,
                                const struct net_endpoint *public_endpoint, const char *invitation);

/* Prints such an array for people. */
void join_print(const struct json *list, FILE *stream);

/* Whether the numeric host of a listener stands for every address, or for this computer alone. */
bool join_is_everywhere(const struct net_endpoint *listening);
bool join_is_loopback(const struct net_endpoint *listening);
