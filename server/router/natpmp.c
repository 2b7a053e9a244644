/* NAT-PMP (RFC 6886): a datagram to the default gateway, and one back. */
#include <arpa/inet.h>
#include <natpmp.h>
#include <poll.h>

#include "server/router/protocol.h"

enum {
    POLL_MS = 50,
    /* Time for three tries. Left to itself, the library would go on for two minutes. */
    PATIENCE_MS = 1200,
};

/* Waits for the answer to a request for which sending gave `sent`, and closes the socket. Returns 0
 * or one of the library's errors. */
static int await_answer(natpmp_t *socket, int sent, natpmpresp_t *answer)
{
    int status = sent < 0 ? sent : NATPMP_TRYAGAIN;
    for (int waited_ms = 0; status == NATPMP_TRYAGAIN && waited_ms < PATIENCE_MS;
         waited_ms += POLL_MS) {
        poll(&(struct pollfd){.fd = socket->s, .events = POLLIN}, 1, POLL_MS);
        status = readnatpmpresponseorretry(socket, answer);
    }
    closenatpmp(socket);
    return status;
}

/* A gateway of 0 stands for the default one. The library leaves its socket open when it fails. */
static bool open_socket(natpmp_t *socket, uint32_t gateway)
{
    if (initnatpmp(socket, gateway != 0, gateway) == 0)
        return true;
    closenatpmp(socket);
    return false;
}

static enum router_outcome find(struct router *router)
{
    natpmp_t socket;
    natpmpresp_t answer = {0};
    if (!open_socket(&socket, 0))
        return ROUTER_NOT_FOUND;
    router->gateway = socket.gateway;
    switch (await_answer(&socket, sendpublicaddressrequest(&socket), &answer)) {
    case 0:
        inet_ntop(AF_INET, &answer.pnu.publicaddress.addr, router->outside_address,
                  sizeof router->outside_address);
        return ROUTER_AGREED;
    case NATPMP_ERR_NETWORKFAILURE: /* it is there, and has no outside address to name */
        return ROUTER_AGREED;
    case NATPMP_ERR_NOTAUTHORIZED:
        return ROUTER_REFUSED;
    default:
        return ROUTER_NOT_FOUND;
    }
}

static bool forward(struct forwarding *forwarding)
{
    natpmp_t socket;
    natpmpresp_t answer = {0};
    if (!open_socket(&socket, forwarding->router.gateway))
        return false;
    int sent = sendnewportmappingrequest(&socket, NATPMP_PROTOCOL_TCP, forwarding->inside_port,
                                         forwarding->outside_port, forwarding->seconds);
    if (await_answer(&socket, sent, &answer) != 0 || answer.type != NATPMP_RESPTYPE_TCPPORTMAPPING)
        return false;
    forwarding->outside_port = answer.pnu.newportmapping.mappedpublicport;
    forwarding->seconds = answer.pnu.newportmapping.lifetime;
    return forwarding->outside_port != 0 && forwarding->seconds != 0;
}

/* The protocol ends a forwarding by asking for no port, for no time. */
static void release(const struct forwarding *forwarding)
{
    forward(&(struct forwarding){forwarding->router, .inside_port = forwarding->inside_port});
}

const struct router_protocol natpmp_protocol = {"NAT-PMP", find, forward, release};
