/* Works the addresses out from this computer's interfaces. It asks nobody else. */
#include "server/serve/join.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/memory.h"
#include "common/base/text.h"

static const struct {
    const char *word;
    const char *remark;
} scopes[JOIN_SCOPE_COUNT] = {
    {"internet", "from anywhere (open the TCP port)"},
    {"lan", "on this LAN or VPN only"},
    {"this_computer", "on this computer only"},
};

static enum join_scope scope_of_name(const char *name)
{
    if (strcmp(name, "localhost") == 0)
        return JOIN_THIS_COMPUTER;
    return net_name_is_local(name) ? JOIN_LAN : JOIN_INTERNET;
}

enum join_scope join_scope(const char *host)
{
    struct net_address address;
    if (!net_address_parse(host, &address))
        return scope_of_name(host);
    if (net_address_is_loopback(&address))
        return JOIN_THIS_COMPUTER;
    return net_address_is_private(&address) ? JOIN_LAN : JOIN_INTERNET;
}

bool join_is_loopback(const struct net_endpoint *listening)
{
    return join_scope(listening->host) == JOIN_THIS_COMPUTER;
}

static void add_way(struct json *list, const char *host, uint16_t port, const char *invitation)
{
    struct net_endpoint endpoint = {.port = port};
    text_copy(endpoint.host, sizeof endpoint.host, host);
    char address[NET_ENDPOINT_TEXT_SIZE];
    net_endpoint_format(&endpoint, address);
    /* Brackets are quoted, or some shells take them for a pattern. */
    const char *typed = port == NET_DEFAULT_PORT ? host : address;
    const char *quote = typed[0] == '[' ? "'" : "";
    char *command = memory_format("golemist join %s%s%s%s%s", quote, typed,
                                  invitation[0] ? "/" : "", invitation, quote);
    struct json *way = json_add_object(list, NULL);
    json_add_string(way, "address", address);
    json_add_string(way, "command", command);
    json_add_string(way, "scope", scopes[join_scope(host)].word);
    free(command);
}

static bool is_usable(const uv_interface_address_t *interface, bool takes_ipv6)
{
    const struct sockaddr_in6 *address = &interface->address.address6;
    if (address->sin6_family == AF_INET6 &&
        (!takes_ipv6 || IN6_IS_ADDR_LINKLOCAL(&address->sin6_addr)))
        return false;
    return !interface->is_internal;
}

static void add_interfaces(struct json *list, const struct net_endpoint *listening,
                           const char *invitation)
{
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (enum join_scope scope = 0; scope < JOIN_SCOPE_COUNT; scope++) {
        for (int index = 0; index < count; index++) {
            struct net_endpoint endpoint;
            net_endpoint_from_socket((const struct sockaddr *)&interfaces[index].address,
                                     &endpoint);
            if (is_usable(&interfaces[index], strchr(listening->host, ':') != NULL) &&
                join_scope(endpoint.host) == scope)
                add_way(list, endpoint.host, listening->port, invitation);
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

struct json *join_list(const struct net_endpoint *listening,
                       const struct net_endpoint *public_endpoint, const char *invitation)
{
    struct json *list = json_new_array();
    if (public_endpoint->host[0]) {
        add_way(list, public_endpoint->host,
                public_endpoint->port ? public_endpoint->port : listening->port, invitation);
    }
    if (net_endpoint_is_everywhere(listening))
        add_interfaces(list, listening, invitation);
    else
        add_way(list, listening->host, listening->port, invitation);
    if (!json_first(list))
        add_way(list, "127.0.0.1", listening->port, invitation);
    return list;
}

/* A computer with a private IPv4 address is behind a router, which most often keeps its public IPv6
 * address closed too. So a link to the LAN is the one that is likely to work. */
struct net_endpoint join_best(const struct net_endpoint *listening,
                              const struct net_endpoint *public_endpoint)
{
    struct json *list = join_list(listening, public_endpoint, "");
    const struct json *best = json_first(list);
    JSON_EACH (way, list)
        if (!public_endpoint->host[0] && json_get_string(best, "address", "")[0] == '[' &&
            json_get_string(way, "address", "")[0] != '[')
            best = way;
    struct net_endpoint endpoint;
    if (!net_endpoint_parse(json_get_string(best, "address", ""), 0, &endpoint, NULL))
        endpoint = *listening;
    json_free(list);
    return endpoint;
}

void join_print(const struct json *list, FILE *stream)
{
    JSON_EACH (way, list) {
        for (enum join_scope scope = 0; scope < JOIN_SCOPE_COUNT; scope++) {
            if (strcmp(json_get_string(way, "scope", ""), scopes[scope].word) == 0) {
                fprintf(stream, "To join %s: %s\n", scopes[scope].remark,
                        json_get_string(way, "command", ""));
            }
        }
    }
}
