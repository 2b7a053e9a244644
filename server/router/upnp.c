/* UPnP: a search by multicast for an "internet gateway device", and then requests over HTTP. */
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>

#include "common/base/text.h"
#include "server/router/protocol.h"

/* Later versions of the device must answer to this name too. */
#define DEVICE_TYPE "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
#define DESCRIPTION "Golemist Arena"
#define NO_CACHE_DAEMON ""

enum {
    SEARCH_MS = 1500,
    SEARCH_HOPS = 2,
    PORTS_TO_TRY = 8,
    ERROR_PORT_TAKEN = 718,
    ERROR_ONLY_FOR_GOOD = 725,
};

struct number {
    char text[sizeof "4294967295"];
};

static struct number spell(uint32_t value)
{
    struct number number;
    snprintf(number.text, sizeof number.text, "%u", (unsigned)value);
    return number;
}

static bool choose_gateway(struct UPNPDev *devices, struct router *router)
{
    struct UPNPUrls urls = {0};
    struct IGDdatas data = {0};
    int found = UPNP_GetValidIGD(devices, &urls, &data, router->inside_address,
#if MINIUPNPC_API_VERSION >= 18 /* which added a place for the outside address */
                                 sizeof router->inside_address, NULL, 0);
#else
                                 sizeof router->inside_address);
#endif
    bool is_usable = found > 0 && urls.controlURL && data.first.servicetype[0] &&
                     text_copy(router->control_url, sizeof router->control_url, urls.controlURL) &&
                     text_copy(router->service, sizeof router->service, data.first.servicetype);
    FreeUPNPUrls(&urls);
    return is_usable;
}

static enum router_outcome find(struct router *router)
{
    struct UPNPDev *devices = upnpDiscoverDevice(DEVICE_TYPE, SEARCH_MS, NULL, NO_CACHE_DAEMON,
                                                 UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL);
    bool is_found = devices && choose_gateway(devices, router);
    freeUPNPDevlist(devices);
    if (!is_found)
        return ROUTER_NOT_FOUND;
    /* A router with no public address may answer this with an error, which leaves it empty. */
    UPNP_GetExternalIPAddress(router->control_url, router->service, router->outside_address);
    return ROUTER_AGREED;
}

static int add_mapping(const struct forwarding *forwarding)
{
    const struct router *router = &forwarding->router;
    return UPNP_AddPortMapping(router->control_url, router->service,
                               spell(forwarding->outside_port).text,
                               spell(forwarding->inside_port).text, router->inside_address,
                               DESCRIPTION, "TCP", NULL, spell(forwarding->seconds).text);
}

static bool forward(struct forwarding *forwarding)
{
    for (int tries = 0; tries < PORTS_TO_TRY; tries++) {
        int status = add_mapping(forwarding);
        if (status == ERROR_ONLY_FOR_GOOD && forwarding->seconds != 0)
            forwarding->seconds = 0;
        else if (status == ERROR_PORT_TAKEN && forwarding->outside_port < UINT16_MAX)
            forwarding->outside_port++; /* another computer of the house hosts too */
        else
            return status == UPNPCOMMAND_SUCCESS;
    }
    return false;
}

static void release(const struct forwarding *forwarding)
{
    UPNP_DeletePortMapping(forwarding->router.control_url, forwarding->router.service,
                           spell(forwarding->outside_port).text, "TCP", NULL);
}

const struct router_protocol upnp_protocol = {"UPnP", find, forward, release};
