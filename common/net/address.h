/* IP addresses, as people write them and as sockets give them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

#include "common/base/attributes.h"
#include "common/endpoint/endpoint.h"

enum {
    NET_ADDRESS_TEXT_SIZE = 46,
};

/*
 * The socket address to listen on. An empty host gives [::], which takes IPv4 too, or 0.0.0.0 on a
 * system without IPv6. A name is looked up, which blocks.
 */
MUST_USE bool net_endpoint_resolve(const struct net_endpoint *endpoint,
                                   struct sockaddr_storage *socket_address,
                                   struct problem *problem);

/* Whether the numeric host of a listener stands for every address. */
bool net_endpoint_is_everywhere(const struct net_endpoint *listening);

/* The numeric host and port of an IPv4 or IPv6 socket address. */
void net_endpoint_from_socket(const struct sockaddr *socket_address, struct net_endpoint *endpoint);

/* An IP address. IPv4 is held as ::ffff:a.b.c.d, so equal addresses have equal bytes. */
struct net_address {
    uint8_t bytes[16];
};

/* From the four bytes of an IPv4 address, in network order. */
struct net_address net_address_from_ipv4(const void *four_bytes);

/* A socket address of another family, such as a Unix socket's, gives ::1. */
struct net_address net_address_from_socket(const struct sockaddr *socket_address);

MUST_USE bool net_address_parse(const char *text, struct net_address *address);
void net_address_format(const struct net_address *address, char text[NET_ADDRESS_TEXT_SIZE]);
bool net_address_is_ipv4(const struct net_address *address);
bool net_address_is_loopback(const struct net_address *address);

/* True when the internet cannot reach it: private, link-local and carrier-NAT ranges. */
bool net_address_is_private(const struct net_address *address);

/* True for a name that nobody can own on the internet, such as "attic" or "attic.local". */
bool net_name_is_local(const char *name);

/* What limits count by: the address for IPv4, and its /64 for IPv6, where one home has them all. */
struct net_address net_address_household(const struct net_address *address);

/* One address, or a block of them: "10.0.0.7", "10.0.0.0/8", "fd00::/8". */
struct net_range {
    struct net_address base;
    unsigned prefix_bits; /* of the 128 */
};

MUST_USE bool net_range_parse(const char *text, struct net_range *range, struct problem *problem);
bool net_range_contains(const struct net_range *range, const struct net_address *address);
