/* The way from a friend to the arena, as far as it can be seen from this computer. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/commands/doctor/checks.h"
#include "server/router/router.h"

#define HTTPS "https://"

enum {
    DAY_SECONDS = 24 * 60 * 60,
    RENEW_SOON_DAYS = 14,
};

/* Returns 0, or the error that a server would meet. */
static int try_to_bind(const struct sockaddr_storage *address)
{
    int probe = socket(address->ss_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return errno;
    setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    int error = bind(probe, (const struct sockaddr *)address, sizeof *address) == 0 ? 0 : errno;
    close(probe);
    return error;
}

void check_stopped_listener(struct examination *examination, const char *trouble)
{
    report(examination, VERDICT_PROBLEM, "Listener",
           "No arena is running, or it cannot be asked: %s. To start one, run golemistd or "
           "golemist host.",
           trouble);
    struct sockaddr_storage address;
    struct problem problem;
    if (!net_endpoint_resolve(&examination->listening, &address, &problem)) {
        report(examination, VERDICT_PROBLEM, "Listener", "--listen: %s.", problem.text);
        return;
    }
    int error = try_to_bind(&address);
    if (error != 0) {
        report(examination, VERDICT_PROBLEM, "Listener",
               "Port %u cannot be used: %s. Choose another with --listen.",
               (unsigned)examination->listening.port,
               error == EADDRINUSE ? "another program has it" : strerror(error));
    }
}

static void check_certificate(struct examination *examination, const struct tls_identity *shown)
{
    const char *subject = "Certificate";
    int64_t seconds_left = shown->expires_at - (int64_t)time(NULL);
    int64_t days_left = seconds_left / DAY_SECONDS;
    if (seconds_left <= 0) {
        report(examination, VERDICT_PROBLEM, subject,
               "It has run out. Renew it, and run golemistd admin reload.");
    } else if (shown->is_self_signed) {
        report(examination, VERDICT_OK, subject,
               "It is self-made. Terminals remember it. A browser that gets it warns once, and an "
               "iPhone refuses it.");
    } else if (!shown->names[0]) {
        report(examination, VERDICT_PROBLEM, subject,
               "No authority that this computer knows vouches for it. Give --tls-certificate the "
               "whole chain.");
    } else {
        bool is_soon = days_left < RENEW_SOON_DAYS;
        report(examination, is_soon ? VERDICT_NOTE : VERDICT_OK, subject,
               "It is good for %sfor %" PRId64 " more days.%s", shown->names, days_left,
               is_soon ? " Renew it, and run golemistd admin reload." : "");
    }
}

void check_listener_and_certificate(struct examination *examination)
{
    struct net_endpoint here = examination->listening;
    struct net_address address;
    bool is_loopback = net_address_parse(here.host, &address) && net_address_is_loopback(&address);
    bool is_everywhere = net_endpoint_is_everywhere(&here);
    if (is_everywhere)
        text_copy(here.host, sizeof here.host, "127.0.0.1");
    struct tls_identity shown;
    struct problem problem;
    if (!handshake_try(&here, &shown, &problem)) {
        report(examination, VERDICT_PROBLEM, "Listener",
               "The arena runs, but its port %u lets no connection in: %s. Look at this computer's "
               "firewall.",
               (unsigned)here.port, problem.text);
        return;
    }
    if (is_loopback) {
        report(examination, VERDICT_NOTE, "Listener",
               "The arena answers on this computer only, on port %u. Unless a proxy is in front, "
               "choose Host for friends, or leave the address out of --listen.",
               (unsigned)here.port);
    } else {
        report(examination, VERDICT_OK, "Listener", "The arena answers on port %u of %s.",
               (unsigned)here.port, is_everywhere ? "every address" : here.host);
    }
    check_certificate(examination, &shown);
}

static bool has_scope(const struct json *way, const char *scope)
{
    return strcmp(json_get_string(way, "scope", ""), scope) == 0;
}

void check_addresses(struct examination *examination)
{
    JSON_EACH (way, json_get(examination->status, "join")) {
        const char *address = json_get_string(way, "address", "");
        struct net_endpoint endpoint;
        struct sockaddr_storage resolved;
        if (!net_endpoint_parse(address, 0, &endpoint, NULL) ||
            !net_endpoint_resolve(&endpoint, &resolved, NULL)) {
            report(examination, VERDICT_PROBLEM, "Address",
                   "The name %s leads nowhere. Point it at this arena, or mend --public-address.",
                   endpoint.host);
        } else {
            report(examination, has_scope(way, "this_computer") ? VERDICT_NOTE : VERDICT_OK,
                   "Address", "%s is for %s.", address,
                   has_scope(way, "internet") ? "friends anywhere"
                   : has_scope(way, "lan")    ? "friends on this network or VPN"
                                              : "this computer only");
        }
    }
}

/* An IPv6 address does not count: a home has those too, and its router keeps them closed. */
static bool has_way_from_internet(const struct examination *examination)
{
    JSON_EACH (way, json_get(examination->status, "join"))
        if (has_scope(way, "internet") && json_get_string(way, "address", "")[0] != '[')
            return true;
    return examination->link && strncmp(examination->link, HTTPS, strlen(HTTPS)) == 0;
}

void check_router(struct examination *examination)
{
    const char *subject = "Router";
    const char *state = json_get_string(examination->status, "internet", "off");
    if (strcmp(state, "off") != 0) {
        enum verdict verdict = strcmp(state, "open") == 0     ? VERDICT_OK
                               : strcmp(state, "asking") == 0 ? VERDICT_NOTE
                                                              : VERDICT_PROBLEM;
        report(examination, verdict, subject, "%s",
               json_get_string(examination->status, "internet_note", ""));
        return;
    }
    if (has_way_from_internet(examination)) {
        report(examination, VERDICT_OK, subject,
               "None was asked, since the arena has a public address already.");
        return;
    }
    struct router router;
    enum router_outcome outcome = router_find(&router);
    if (outcome == ROUTER_AGREED) {
        report(examination, VERDICT_NOTE, subject,
               "It speaks %s, and has the public address %s. For friends outside, run golemistd "
               "admin internet on.",
               router_protocol_name(&router), router.outside_address);
    } else {
        struct problem explanation;
        router_explain(outcome, &router, examination->listening.port, &explanation);
        report(examination, VERDICT_NOTE, subject, "Friends outside cannot come in. %s",
               explanation.text);
    }
}

/* A link to the local network is plain HTTP, on the listener that has been tried already. */
void check_link(struct examination *examination)
{
    const char *link = examination->link, *subject = "Link";
    if (!link || strncmp(link, HTTPS, strlen(HTTPS)) != 0)
        return;
    link += strlen(HTTPS);
    char *site = memory_format("%.*s", (int)strcspn(link, "/"), link);
    struct net_endpoint endpoint;
    struct tls_identity shown;
    struct problem problem;
    if (!net_endpoint_parse(site, HTTPS_PORT, &endpoint, &problem) ||
        !handshake_try(&endpoint, &shown, &problem)) {
        report(examination, VERDICT_NOTE, subject,
               "%s cannot be reached from here: %s. Many routers turn their own network away, so "
               "try the link on a phone with its Wi-Fi off.",
               site, problem.text);
    } else if (shown.is_verified) {
        report(examination, VERDICT_OK, subject,
               "%s answers, with a certificate that browsers trust.", site);
    } else if (shown.is_self_signed &&
               strcmp(shown.fingerprint, json_get_string(examination->status, "fingerprint", "")) ==
                   0) {
        report(examination, VERDICT_OK, subject, "%s leads to this arena.", site);
    } else {
        report(examination, VERDICT_PROBLEM, subject,
               "%s answers with a certificate that browsers will not trust for that name. See that "
               "the name points here, and that the certificate is for it and in date.",
               site);
    }
    free(site);
}
