/* Host names, ports and IP addresses. */
#include "common/net/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/text.h"

enum {
    ADDRESS_BITS = 128,
    IPV4_OFFSET = 12, /* where a.b.c.d lies in ::ffff:a.b.c.d */
    IPV4_PREFIX_BITS = IPV4_OFFSET * 8,
    HOUSEHOLD_BYTES = 8,
    PORT_TEXT_SIZE = 8,
};

static const struct net_address ipv4_block = {{[10] = 0xFF, [11] = 0xFF}};
static const struct net_address ipv6_loopback = {{[15] = 1}};

/* The address that stands for all of them. IPv6's takes IPv4 too, where the system has IPv6. */
static const char *any_host(void)
{
    int probe = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return errno == EAFNOSUPPORT ? "0.0.0.0" : "::";
    close(probe);
    return "::";
}

bool net_endpoint_resolve(const struct net_endpoint *endpoint,
                          struct sockaddr_storage *socket_address, struct problem *problem)
{
    char port[PORT_TEXT_SIZE];
    snprintf(port, sizeof port, "%u", (unsigned)endpoint->port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int error = getaddrinfo(endpoint->host[0] ? endpoint->host : any_host(), port, &hints, &found);
    if (error != 0)
        return problem_set(problem, "cannot find the address of '%s': %s", endpoint->host,
                           gai_strerror(error));

    /* Of a name's addresses, IPv4 is the one that every program tries. */
    const struct addrinfo *chosen = found;
    for (const struct addrinfo *each = found->ai_next; each != NULL; each = each->ai_next)
        if (each->ai_family == AF_INET && chosen->ai_family != AF_INET)
            chosen = each;
    *socket_address = (struct sockaddr_storage){0};
    memcpy(socket_address, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

bool net_endpoint_is_everywhere(const struct net_endpoint *listening)
{
    return strcmp(listening->host, "::") == 0 || strcmp(listening->host, "0.0.0.0") == 0;
}

void net_endpoint_from_socket(const struct sockaddr *socket_address, struct net_endpoint *endpoint)
{
    struct net_address address = net_address_from_socket(socket_address);
    net_address_format(&address, endpoint->host);
    endpoint->port = ntohs(socket_address->sa_family == AF_INET
                               ? ((const struct sockaddr_in *)socket_address)->sin_port
                               : ((const struct sockaddr_in6 *)socket_address)->sin6_port);
}

struct net_address net_address_from_ipv4(const void *four_bytes)
{
    struct net_address address = ipv4_block;
    memcpy(address.bytes + IPV4_OFFSET, four_bytes, sizeof address.bytes - IPV4_OFFSET);
    return address;
}

struct net_address net_address_from_socket(const struct sockaddr *socket_address)
{
    if (socket_address->sa_family == AF_INET)
        return net_address_from_ipv4(&((const struct sockaddr_in *)socket_address)->sin_addr);
    struct net_address address = ipv6_loopback;
    if (socket_address->sa_family == AF_INET6)
        memcpy(address.bytes, &((const struct sockaddr_in6 *)socket_address)->sin6_addr,
               sizeof address.bytes);
    return address;
}

bool net_address_parse(const char *text, struct net_address *address)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) != 1)
        return inet_pton(AF_INET6, text, address->bytes) == 1;
    *address = net_address_from_ipv4(&ipv4);
    return true;
}

void net_address_format(const struct net_address *address, char text[NET_ADDRESS_TEXT_SIZE])
{
    if (net_address_is_ipv4(address))
        inet_ntop(AF_INET, address->bytes + IPV4_OFFSET, text, NET_ADDRESS_TEXT_SIZE);
    else
        inet_ntop(AF_INET6, address->bytes, text, NET_ADDRESS_TEXT_SIZE);
}

bool net_address_is_ipv4(const struct net_address *address)
{
    return memcmp(address->bytes, ipv4_block.bytes, IPV4_OFFSET) == 0;
}

bool net_address_is_loopback(const struct net_address *address)
{
    return net_address_is_ipv4(address) ? address->bytes[IPV4_OFFSET] == 127
                                        : memcmp(address, &ipv6_loopback, sizeof *address) == 0;
}

bool net_address_is_private(const struct net_address *address)
{
    static const char *const blocks[] = {
        "10.0.0.0/8",    "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16",
        "100.64.0.0/10", "fc00::/7",      "fe80::/10",
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        struct net_range range;
        if (net_range_parse(blocks[i], &range, NULL) && net_range_contains(&range, address))
            return true;
    }
    return net_address_is_loopback(address);
}

struct net_address net_address_household(const struct net_address *address)
{
    struct net_address household = *address;
    if (!net_address_is_ipv4(address))
        memset(household.bytes + HOUSEHOLD_BYTES, 0, sizeof household.bytes - HOUSEHOLD_BYTES);
    return household;
}

bool net_range_parse(const char *text, struct net_range *range, struct problem *problem)
{
    char base[NET_ADDRESS_TEXT_SIZE];
    size_t length = strcspn(text, "/");
    snprintf(base, sizeof base, "%.*s", (int)length, text);
    int64_t skipped = strchr(base, ':') == NULL ? IPV4_PREFIX_BITS : 0;
    int64_t bits = ADDRESS_BITS - skipped;
    if (length >= sizeof base || !net_address_parse(base, &range->base) ||
        (text[length] == '/' && !text_to_integer(text + length + 1, 0, bits, &bits)))
        return problem_set(problem, "'%s' is not an IP address, or a block such as 10.0.0.0/8",
                           text);
    range->prefix_bits = (unsigned)(skipped + bits);
    return true;
}

bool net_range_contains(const struct net_range *range, const struct net_address *address)
{
    unsigned whole_bytes = range->prefix_bits / 8;
    unsigned odd_bits = range->prefix_bits % 8;
    if (memcmp(range->base.bytes, address->bytes, whole_bytes) != 0)
        return false;
    return odd_bits == 0 ||
           (range->base.bytes[whole_bytes] ^ address->bytes[whole_bytes]) >> (8 - odd_bits) == 0;
}

static bool has_ending(const char *text, const char *ending)
{
    return strlen(text) > strlen(ending) &&
           strcasecmp(text + strlen(text) - strlen(ending), ending) == 0;
}

bool net_name_is_local(const char *name)
{
    return !strchr(name, '.') || has_ending(name, ".local") || has_ending(name, ".localhost") ||
           has_ending(name, ".home.arpa") || has_ending(name, ".internal");
}
