/* All that is secret in a link lies in its fragment, which a browser never sends anywhere. */
#include "server/serve/links.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "server/api/refusals.h"
#include "server/arena/arena.h"
#include "server/arena/expeditions/explorers.h"
#include "server/arena/expeditions/parties.h"
#include "server/serve/join.h"
#include "server/web/qr.h"

#define SELF_MADE_NOTE                                                                   \
    "Browsers warn once about the arena's own certificate: choose Advanced. Safari and " \
    "iPhones need the arena's own network, or a real certificate."

/* What the host or the router named comes first. Failing that, a container knows no address as good
 * as the one by which a player reached it. */
static struct net_endpoint choose_endpoint(const struct server *server, const char *reached_by)
{
    struct net_endpoint endpoint, public_endpoint = hosting_public_endpoint(&server->hosting);
    if (!public_endpoint.host[0] && reached_by &&
        net_endpoint_parse(reached_by, NET_DEFAULT_PORT, &endpoint, NULL) &&
        join_scope(endpoint.host) != JOIN_THIS_COMPUTER)
        return endpoint;
    return join_best(hosting_endpoint(&server->hosting), &public_endpoint);
}

/* Many routers do not let their own network in by the outside address, and an iPhone needs the
 * plain link anyway. */
static void add_local_url(const struct server *server, const char *fragment, struct json *link)
{
    struct net_endpoint local =
        join_best(hosting_endpoint(&server->hosting), &(struct net_endpoint){0});
    if (!opening_endpoint(server->hosting.opening).host[0] || join_scope(local.host) != JOIN_LAN)
        return;
    char address[NET_ENDPOINT_TEXT_SIZE];
    net_endpoint_format(&local, address);
    char *url = memory_format("http://%s/%s%s", address, fragment[0] ? "#" : "", fragment);
    json_add_string(link, "local_url", url);
    free(url);
}

/* A result of arena.link, which the caller frees. `reached_by` is an address that has worked for
 * someone, or NULL. `fragment` says where the link leads, and may be empty. */
static struct json *links_describe(const struct server *server, const char *reached_by,
                                   const char *fragment)
{
    const struct settings *settings = server->settings;
    struct net_endpoint endpoint = choose_endpoint(server, reached_by);
    enum join_scope scope = settings->public_url ? JOIN_INTERNET : join_scope(endpoint.host);
    const char *note = scope == JOIN_LAN             ? "It works on this network only."
                       : scope == JOIN_THIS_COMPUTER ? "It works on this computer only."
                                                     : "";
    struct buffer url = {0};
    if (settings->public_url) {
        bool has_slash = settings->public_url[strlen(settings->public_url) - 1] == '/';
        buffer_format(&url, "%s%s", settings->public_url, has_slash ? "" : "/");
    } else {
        char address[NET_ENDPOINT_TEXT_SIZE];
        net_endpoint_format(&endpoint, address);
        bool is_https = scope == JOIN_INTERNET;
        if (is_https && endpoint.port == HTTPS_PORT)
            *strrchr(address, ':') = '\0';
        buffer_format(&url, "%s://%s/", is_https ? "https" : "http", address);
        if (is_https && !settings->tls_certificate && settings->web_proxy.count == 0)
            note = SELF_MADE_NOTE;
    }
    buffer_format(&url, "%s%s", fragment[0] ? "#" : "", fragment);
    struct json *link = json_new_object();
    json_add_string(link, "url", url.data);
    json_add_string(link, "note", note);
    add_local_url(server, fragment, link);
    json_add(link, "qr", qr_encode(url.data));
    buffer_free(&url);
    return link;
}

/* Under systemd or Docker, standard output goes into the log, where no secret belongs. So only a
 * terminal is shown the invitation. */
void links_print(const struct server *server)
{
    char invitation[SECRET_CODE_SIZE];
    admission_join_invite(server->account_services.admission, invitation);
    bool is_withheld = invitation[0] && !isatty(STDOUT_FILENO);
    struct net_endpoint public_endpoint = hosting_public_endpoint(&server->hosting);
    struct json *ways = join_list(hosting_endpoint(&server->hosting), &public_endpoint,
                                  is_withheld ? "" : invitation);
    join_print(ways, stdout);
    json_free(ways);
    if (site_has_page()) {
        char *fragment = memory_format("invite=%s", invitation);
        struct json *link =
            links_describe(server, NULL, invitation[0] && !is_withheld ? fragment : "");
        qr_print_link(link, stdout);
        json_free(link);
        free(fragment);
    }
    if (is_withheld)
        puts("This arena is private: 'golemistd admin status' prints these commands with an "
             "invitation, and 'golemistd admin link' the link.");
    fflush(stdout);
}

/* On an arena that is only private, whoever is in could let a friend in anyway: they have the
 * invitation, or are on the network that needs none. */
static bool may_invite(const struct server *server, const struct call *call)
{
    return !session_is_exposed(call->session) &&
           (session_is_host(call->session) || call_moderates(call) ||
            admission_access(server->account_services.admission) == ADMISSION_PRIVATE);
}

/* In a public co-op room it lets a friend who comes late take over a golem. */
static bool needs_code(const struct member *member)
{
    const struct terms *terms = &member->room->terms;
    return terms->is_private || (terms->mode == MODE_CAMPAIGN && !member_is_stranger(member));
}

static void add_destination(const struct server *server, const struct call *call,
                            struct buffer *fragment)
{
    static const char *const numbers[] = {"watch", "replay", "turn", "tournament"};
    for (size_t index = 0; index < COUNT_OF(numbers); index++)
        if (json_get(call->params, numbers[index]))
            buffer_format(fragment, "&%s=%" PRId64, numbers[index],
                          json_get_integer(call->params, numbers[index], 0));
    const struct member *member =
        call->account ? rooms_find_member(server->game.arena->rooms, call->account->id) : NULL;
    const struct explorer *explorer =
        call->account ? explorers_find(server->game.expeditions, call->account->id) : NULL;
    const struct expedition *run =
        explorer && explorer->party ? &explorer->party->expedition : NULL;
    if (fragment->length > 0)
        return;
    if (member && needs_code(member))
        buffer_format(fragment, "&code=%s", member->room->code);
    else if (member)
        buffer_format(fragment, "&room=%" PRId64, member->room->id);
    else if (run && run->code[0] != '\0' && !run->is_daily)
        buffer_format(fragment, "&party=%s", run->code);
}

static void get_link(void *context, struct call *call)
{
    const struct server *server = context;
    if (!call->account && !session_is_host(call->session)) {
        api_refuse(call, API_REFUSAL_NOT_LOGGED_IN);
        return;
    }
    if (!site_has_page()) {
        call_refuse(call, "no_page", "This arena was built without its page, so it has no link.");
        return;
    }
    struct buffer fragment = {0};
    add_destination(server, call, &fragment);
    char invitation[SECRET_CODE_SIZE];
    admission_join_invite(server->account_services.admission, invitation);
    if (invitation[0] && may_invite(server, call))
        buffer_format(&fragment, "&invite=%s", invitation);
    call_reply(call, links_describe(server, json_get_string(call->params, "address", NULL),
                                    fragment.length > 0 ? fragment.data + 1 : ""));
    buffer_free(&fragment);
}

/* Only one who could come in, and see for themselves, is told who is inside. */
static bool could_come_in(const struct server *server, const struct call *call)
{
    struct admission *admission = server->account_services.admission;
    if (call->account)
        return true;
    if (admission_find_ban(admission, "", call->session))
        return false;
    if (admission_access_for(admission, call->session) == ADMISSION_OPEN)
        return true;
    const char *invitation = json_get_string(call->params, "invite", NULL);
    if (!invitation || admission_take_guess(admission, call->session, 0) > 0 ||
        !admission_has_invite(admission, invitation))
        return false;
    admission_refund_guess(admission, call->session, 0);
    return true;
}

/* NULL if the link leads nowhere. A room that sleeps is not woken for a greeting. */
static const char *find_owner(const struct server *server, const struct json *link)
{
    const char *party_code = json_get_string(link, "party", NULL);
    if (party_code) {
        const struct party *party = parties_find_code(server->game.expeditions, party_code);
        return party && !party->expedition.is_daily ? party->expedition.members[0].name : NULL;
    }
    struct rooms *rooms = server->game.arena->rooms;
    const char *code = json_get_string(link, "code", NULL);
    const struct room *room =
        code ? rooms_find_code(rooms, code) : rooms_find(rooms, json_get_integer(link, "room", 0));
    return room && (code || !room->terms.is_private) ? room_host(room)->name : NULL;
}

static void get_owner(void *context, struct call *call)
{
    const char *name = could_come_in(context, call) ? find_owner(context, call->params) : NULL;
    struct json *result = json_new_object();
    if (name)
        json_add_string(result, "name", name);
    call_reply(call, result);
}

static const struct rate owner_rate = {.burst = 10, .interval_us = 3000 * 1000};
static const struct rate link_rate = {.burst = 30, .interval_us = 500 * 1000};

static const struct method methods[] = {
    {"arena.link", get_link, ACCESS_ANYONE, EFFECT_READS, &link_rate},
    {"arena.link_owner", get_owner, ACCESS_ANYONE, EFFECT_READS, &owner_rate},
    {0},
};

void link_methods_add(struct server *server)
{
    gate_add(server->gate, methods, server);
}
