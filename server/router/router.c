/* Tries each protocol in turn. A router may speak both, and have only one switched on. */
#include "server/router/router.h"

#include <string.h>

#include "server/router/protocol.h"

/* NAT-PMP is first because it answers at once, while UPnP's search takes seconds. */
static const struct router_protocol *const protocols[] = {&natpmp_protocol, &upnp_protocol};

static bool has_public_address(const struct router *router)
{
    struct net_address address;
    return net_address_parse(router->outside_address, &address) &&
           !net_address_is_private(&address);
}

static enum router_outcome find_by(const struct router_protocol *protocol, struct router *router)
{
    *router = (struct router){.protocol = protocol};
    enum router_outcome outcome = protocol->find(router);
    /* Anyone on the network can answer, so only a real address is ever shown. */
    struct net_address address;
    if (!net_address_parse(router->outside_address, &address) ||
        strcmp(router->outside_address, "0.0.0.0") == 0)
        router->outside_address[0] = '\0';
    return outcome == ROUTER_AGREED && !has_public_address(router) ? ROUTER_SHARED : outcome;
}

/* With no inside port, it stops short of forwarding. */
static enum router_outcome ask(struct forwarding *wanted)
{
    enum router_outcome failure = ROUTER_NOT_FOUND;
    for (size_t index = 0; index < COUNT_OF(protocols); index++) {
        struct forwarding attempt = *wanted;
        enum router_outcome outcome = find_by(protocols[index], &attempt.router);
        if (outcome == ROUTER_AGREED && attempt.inside_port != 0 &&
            !protocols[index]->forward(&attempt))
            outcome = ROUTER_REFUSED;
        if (outcome == ROUTER_AGREED || outcome == ROUTER_SHARED) {
            *wanted = attempt;
            return outcome;
        }
        if (outcome == ROUTER_REFUSED)
            failure = outcome;
    }
    return failure;
}

enum router_outcome router_find(struct router *router)
{
    struct forwarding none = {0};
    enum router_outcome outcome = ask(&none);
    *router = none.router;
    return outcome;
}

enum router_outcome router_forward(struct forwarding *forwarding)
{
    return ask(forwarding);
}

void router_release(const struct forwarding *forwarding)
{
    forwarding->router.protocol->release(forwarding);
}

const char *router_protocol_name(const struct router *router)
{
    return router->protocol->name;
}

void router_explain(enum router_outcome outcome, const struct router *router, uint16_t port,
                    struct problem *explanation)
{
    const char *tunnel = "Use a tunnel, such as Tailscale Funnel, instead.";
    if (outcome == ROUTER_NOT_FOUND) {
        problem_describe(explanation,
                         "No router answered. Turn on UPnP or NAT-PMP in your router's settings.");
    } else if (outcome == ROUTER_REFUSED) {
        problem_describe(explanation,
                         "The router refused to open the port. In its settings, forward TCP port "
                         "%u to this computer.",
                         (unsigned)port);
    } else if (router->outside_address[0] == '\0') {
        problem_describe(explanation,
                         "The router has no public address: it is offline, or your provider "
                         "shares one address among customers. %s",
                         tunnel);
    } else {
        problem_describe(explanation,
                         "The router's outside address, %s, is not public: your provider shares "
                         "one among customers, or a second router is in the way. %s",
                         router->outside_address, tunnel);
    }
}
