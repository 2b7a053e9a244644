/* The limits on connections, in all and per address. */
#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "server/session/state.h"

enum {
    /* A connection over the limit may stay until it shows what it speaks, so that it can
     * be told why it is turned away. */
    UNWELCOME_MAX = 32,
    UNWELCOME_STAY_MS = 1000,
};

struct household {
    struct net_address address;
    size_t connections;
    UT_hash_handle hh;
};

static bool is_listed(struct address_ranges list, const struct net_address *address)
{
    for (size_t index = 0; index < list.count; index++)
        if (net_range_contains(&list.ranges[index], address))
            return true;
    return false;
}

bool session_is_web_proxy(const struct session *session)
{
    return is_listed(session->sessions->policy.web_proxies, net_stream_peer(session->stream));
}

/* A proxy that names this computer, or itself, has a tunnel or another proxy in front of it, and
 * does not know who the player is. One that was set up to name nobody looks just like a program on
 * this computer, so behind a proxy those must be on the trusted list to count as such. */
static void learn_peer(struct session *session, const struct net_address *peer, bool is_relayed)
{
    const struct session_policy *policy = &session->sessions->policy;
    session->peer = *peer;
    net_address_format(peer, session->address);
    bool is_trusted = is_listed(policy->trusted, peer);
    bool may_be_proxy = net_address_is_loopback(peer) || is_listed(policy->web_proxies, peer);
    session->may_be_anyone =
        may_be_proxy && (is_relayed || (policy->is_behind_proxy && !is_trusted));
    session->is_trusted = is_trusted && !session->may_be_anyone;
}

/* Counts the session against its address. False if that has all the connections it may. */
static bool join_household(struct session *session)
{
    struct sessions *sessions = session->sessions;
    if (session->household || session_is_trusted(session))
        return true;
    struct net_address address = net_address_household(&session->peer);
    struct household *household;
    HASH_FIND(hh, sessions->households, &address, sizeof address, household);
    if (!household) {
        household = memory_allocate(sizeof *household);
        household->address = address;
        HASH_ADD(hh, sessions->households, address, sizeof address, household);
    }
    if (household->connections >= sessions->policy.max_connections_per_address)
        return false;
    household->connections++;
    session->household = household;
    return true;
}

void session_leave_limits(struct session *session)
{
    if (session->is_unwelcome)
        session->sessions->unwelcome_count--;
    struct household *household = session->household;
    if (household && --household->connections == 0) {
        HASH_DEL(session->sessions->households, household);
        free(household);
    }
}

void session_turn_away(struct session *session)
{
    session_dismiss(session, "too_many_connections",
                    "The server has all the connections it takes, in all or from your address.");
}

static void on_stay_over(void *session)
{
    session_turn_away(session);
}

static void make_unwelcome(struct session *session)
{
    struct sessions *sessions = session->sessions;
    session->is_unwelcome = true;
    if (++sessions->unwelcome_count > UNWELCOME_MAX) {
        session->is_dismissed = true;
        net_stream_close(session->stream);
        return;
    }
    clock_timer_start(sessions->services.clock, &session->login_timer, UNWELCOME_STAY_MS,
                      on_stay_over, session);
}

static bool is_within_limits(struct session *session)
{
    const struct sessions *sessions = session->sessions;
    if (session->is_host)
        return true;
    if (sessions->open_count - sessions->unwelcome_count > sessions->policy.max_connections)
        return false;
    /* Behind a proxy, whose connection it is will be known only from the header. */
    return session->is_from_proxy || session_is_web_proxy(session) || join_household(session);
}

void session_admit_new(struct session *session)
{
    const struct net_address *peer = net_stream_peer(session->stream);
    session->is_from_proxy =
        session->origin == ORIGIN_PROXY_SOCKET ||
        (!session->is_host && is_listed(session->sessions->policy.proxies, peer));
    learn_peer(session, peer, session->is_from_proxy);
    session_update_login_timer(session);
    if (!is_within_limits(session))
        make_unwelcome(session);
}

bool session_admit_as(struct session *session, const struct net_address *peer, bool is_relayed)
{
    learn_peer(session, peer, is_relayed);
    if (!session->is_unwelcome) {
        session_update_login_timer(session);
        bool names_nobody_yet = session_is_web_proxy(session) && !session->browser;
        if (!names_nobody_yet && !join_household(session))
            make_unwelcome(session);
    }
    return !session->is_unwelcome;
}
