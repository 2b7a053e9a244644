/* Reads this computer's subnets and gateways.
 *
 * Being on the same subnet is not enough. A rented machine shares its subnet with other customers,
 * and Docker and some routers show every stranger as the gateway. */
#include "server/accounts/neighbours.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/files.h"
#include "common/base/memory.h"

enum {
    FRESH_MS = 1000,
    ROUTE_LINE_SIZE = 256,
    ADDRESS_HEX_SIZE = 32 + 1,
    IPV4_PREFIX_BITS = 96, /* of ::ffff:a.b.c.d */
};

struct subnet {
    struct net_range range; /* its base is this computer's own address */
    bool is_private;
};

struct neighbours {
    uint64_t stale_ms;
    struct subnet *subnets;
    size_t subnet_count;
    struct net_address *relays; /* the addresses that strangers may be shown as */
    size_t relay_count;
};

struct neighbours *neighbours_create(void)
{
    return memory_allocate(sizeof(struct neighbours));
}

void neighbours_destroy(struct neighbours *neighbours)
{
    free(neighbours->subnets);
    free(neighbours->relays);
    free(neighbours);
}

static void add_relay(struct neighbours *neighbours, struct net_address address)
{
    neighbours->relays = memory_resize_array(neighbours->relays, neighbours->relay_count + 1,
                                             sizeof *neighbours->relays);
    neighbours->relays[neighbours->relay_count++] = address;
}

/* The gateway is the third column, a 32-bit number as it lies in memory. */
static bool parse_ipv4_gateway(const char *line, struct net_address *gateway)
{
    char hex[ADDRESS_HEX_SIZE];
    if (sscanf(line, "%*s %*s %32s", hex) != 1)
        return false;
    uint32_t number = (uint32_t)strtoul(hex, NULL, 16);
    *gateway = net_address_from_ipv4(&number);
    return number != 0;
}

/* The gateway is the fifth column. */
static bool parse_ipv6_gateway(const char *line, struct net_address *gateway)
{
    char hex[ADDRESS_HEX_SIZE];
    *gateway = (struct net_address){0};
    return sscanf(line, "%*s %*s %*s %*s %32s", hex) == 1 &&
           sodium_hex2bin(gateway->bytes, sizeof gateway->bytes, hex, strlen(hex), NULL, NULL,
                          NULL) == 0 &&
           !sodium_is_zero(gateway->bytes, sizeof gateway->bytes);
}

static bool read_gateways(struct neighbours *neighbours, const char *path,
                          bool (*parse)(const char *line, struct net_address *gateway))
{
    FILE *routes = fopen(path, "re");
    if (!routes)
        return false;
    char line[ROUTE_LINE_SIZE];
    struct net_address gateway;
    while (fgets(line, sizeof line, routes))
        if (parse(line, &gateway))
            add_relay(neighbours, gateway);
    fclose(routes);
    return true;
}

static struct net_range range_of(const uv_interface_address_t *interface)
{
    struct net_range range = {
        .base = net_address_from_socket((const struct sockaddr *)&interface->address),
    };
    bool is_ipv4 = net_address_is_ipv4(&range.base);
    struct net_address mask = is_ipv4 ? net_address_from_ipv4(&interface->netmask.netmask4.sin_addr)
                                      : net_address_from_socket((const void *)&interface->netmask);
    range.prefix_bits = is_ipv4 ? IPV4_PREFIX_BITS : 0;
    for (size_t index = range.prefix_bits / 8; index < sizeof mask.bytes; index++)
        range.prefix_bits += (unsigned)__builtin_popcount(mask.bytes[index]);
    return range;
}

/* Whether other people's computers have addresses beside it: on the internet, or in the block that
 * providers share out among their customers. */
static bool is_among_strangers(const struct net_address *address)
{
    struct net_range providers;
    return !net_address_is_private(address) ||
           (net_range_parse("100.64.0.0/10", &providers, NULL) &&
            net_range_contains(&providers, address));
}

/* An alias such as eth0:1 is the same link as eth0. */
static bool is_same_link(const char *left, const char *right)
{
    size_t length = strcspn(left, ":");
    return length == strcspn(right, ":") && strncmp(left, right, length) == 0;
}

/* A home has public IPv6 addresses just as a data centre does, so IPv4 decides where there is
 * any. */
static bool is_private_link(const char *name, const uv_interface_address_t *interfaces, int count)
{
    bool has_ipv4 = false;
    bool has_public_ipv6 = false;
    for (int index = 0; index < count; index++) {
        if (!is_same_link(interfaces[index].name, name))
            continue;
        struct net_address address = range_of(&interfaces[index]).base;
        if (!net_address_is_ipv4(&address))
            has_public_ipv6 = has_public_ipv6 || is_among_strangers(&address);
        else if (is_among_strangers(&address))
            return false;
        else
            has_ipv4 = true;
    }
    return has_ipv4 || !has_public_ipv6;
}

static void survey(struct neighbours *neighbours)
{
    neighbours->subnet_count = neighbours->relay_count = 0;
    bool knows_ipv4 = read_gateways(neighbours, "/proc/self/net/route", parse_ipv4_gateway);
    bool knows_ipv6 = read_gateways(neighbours, "/proc/self/net/ipv6_route", parse_ipv6_gateway);
    /* Podman without root shows strangers as the container's own address. */
    bool is_in_podman = file_exists("/run/.containerenv");
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (int index = 0; index < count; index++) {
        struct net_range range = range_of(&interfaces[index]);
        if (!(net_address_is_ipv4(&range.base) ? knows_ipv4 : knows_ipv6))
            continue;
        if (is_in_podman)
            add_relay(neighbours, range.base);
        neighbours->subnets = memory_resize_array(neighbours->subnets, neighbours->subnet_count + 1,
                                                  sizeof *neighbours->subnets);
        neighbours->subnets[neighbours->subnet_count++] =
            (struct subnet){range, is_private_link(interfaces[index].name, interfaces, count)};
    }
    uv_free_interface_addresses(interfaces, count);
}

bool neighbours_is_relay(struct neighbours *neighbours, const struct net_address *address,
                         uint64_t now_ms)
{
    if (now_ms >= neighbours->stale_ms) {
        survey(neighbours);
        neighbours->stale_ms = now_ms + FRESH_MS;
    }
    for (size_t index = 0; index < neighbours->relay_count; index++)
        if (memcmp(&neighbours->relays[index], address, sizeof *address) == 0)
            return true;
    return false;
}

bool neighbours_include(struct neighbours *neighbours, const struct net_address *address,
                        uint64_t now_ms)
{
    if (net_address_is_loopback(address))
        return true;
    if (neighbours_is_relay(neighbours, address, now_ms))
        return false;
    /* Every link has fe80::/64, so an address may lie in several subnets. All must be private. */
    bool is_in_private = false;
    bool is_in_shared = false;
    for (size_t index = 0; index < neighbours->subnet_count; index++) {
        const struct subnet *subnet = &neighbours->subnets[index];
        if (memcmp(&subnet->range.base, address, sizeof *address) == 0)
            return true;
        if (net_range_contains(&subnet->range, address)) {
            is_in_private = is_in_private || subnet->is_private;
            is_in_shared = is_in_shared || !subnet->is_private;
        }
    }
    return is_in_private && !is_in_shared;
}
