/* What each way of talking to a router provides. Private to this folder. */
#pragma once

#include "server/router/router.h"

struct router_protocol {
    const char *name;
    /* Fills in the router. Its outside address is not judged, so this is never ROUTER_SHARED. */
    enum router_outcome (*find)(struct router *router);
    bool (*forward)(struct forwarding *forwarding);
    void (*release)(const struct forwarding *forwarding);
};

extern const struct router_protocol natpmp_protocol, upnp_protocol;
