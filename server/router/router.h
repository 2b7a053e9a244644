/* Asking a home router to forward a TCP port to this computer, by NAT-PMP or UPnP.
 *
 * These functions block for seconds, so a server calls them through opening.h. They keep nothing
 * between calls, and may run on any thread. */
#pragma once

#include "common/net/address.h"

enum {
    ROUTER_URL_SIZE = 512,
};

enum router_outcome {
    ROUTER_AGREED,
    ROUTER_NOT_FOUND,
    ROUTER_REFUSED,
    ROUTER_SHARED, /* it has no public address of its own, so forwarding would be of no use */
};

struct router {
    const struct router_protocol *protocol;      /* the one in which it answered */
    char outside_address[NET_ADDRESS_TEXT_SIZE]; /* empty if it names none */

    uint32_t gateway;                           /* NAT-PMP: its address, in network order */
    char inside_address[NET_ADDRESS_TEXT_SIZE]; /* UPnP: this computer's, as the router sees it */
    char control_url[ROUTER_URL_SIZE];          /* UPnP */
    char service[ROUTER_URL_SIZE];              /* UPnP */
};

struct forwarding {
    struct router router;
    uint16_t inside_port;
    uint16_t outside_port;
    uint32_t seconds; /* how long it lasts unless it is asked for again; 0 is for good */
};

/* Finds the router and its outside address, and changes nothing. */
enum router_outcome router_find(struct router *router);

/* Makes a forwarding, or renews it. Set its ports and its time first: the router may grant another
 * outside port, or another time. */
enum router_outcome router_forward(struct forwarding *forwarding);

/* Ends a forwarding to which the router agreed. If it does not hear, the time runs out. */
void router_release(const struct forwarding *forwarding);

/* "NAT-PMP" or "UPnP", for a router that answered. */
const char *router_protocol_name(const struct router *router);

/* For an outcome other than ROUTER_AGREED: what stands in the way, and the one next step. */
void router_explain(enum router_outcome outcome, const struct router *router, uint16_t port,
                    struct problem *explanation);
