/* Keeps a connection to the Avahi daemon, across its restarts and those of D-Bus. */
#include "common/discovery/avahi.h"

#include <avahi-common/error.h>
#include <avahi-common/timeval.h>
#include <stddef.h>

enum {
    RETRY_MS = 2000
};

static void connect_after(struct avahi_link *link, unsigned delay_ms)
{
    struct timeval when;
    avahi_threaded_poll_get(link->thread)
        ->timeout_update(link->connect_soon, avahi_elapse_time(&when, delay_ms, 0));
}

static void on_state(AvahiClient *client, AvahiClientState state, void *context)
{
    struct avahi_link *link = context;
    if (state == AVAHI_CLIENT_S_RUNNING) {
        link->on_ready(link->owner, client);
        return;
    }
    link->on_lost(link->owner);
    if (state == AVAHI_CLIENT_FAILURE)
        connect_after(link, avahi_client_errno(client) == AVAHI_ERR_DISCONNECTED ? 0 : RETRY_MS);
}

static void connect_to_daemon(AvahiTimeout *timeout, void *context)
{
    (void)timeout;
    struct avahi_link *link = context;
    if (link->client != NULL)
        avahi_client_free(link->client);
    /* NO_FAIL waits for the daemon to appear. It still fails when there is no D-Bus to wait on. */
    link->client = avahi_client_new(avahi_threaded_poll_get(link->thread), AVAHI_CLIENT_NO_FAIL,
                                    on_state, link, NULL);
    if (link->client == NULL) {
        link->on_lost(link->owner);
        connect_after(link, RETRY_MS);
    }
}

void avahi_link_start(struct avahi_link *link)
{
    link->thread = avahi_threaded_poll_new();
    if (link->thread == NULL) {
        link->on_lost(link->owner);
        return;
    }
    struct timeval now;
    const AvahiPoll *poll = avahi_threaded_poll_get(link->thread);
    link->connect_soon =
        poll->timeout_new(poll, avahi_elapse_time(&now, 0, 0), connect_to_daemon, link);
    if (avahi_threaded_poll_start(link->thread) != 0)
        link->on_lost(link->owner);
}

void avahi_link_stop(struct avahi_link *link)
{
    if (link->thread == NULL)
        return;
    avahi_threaded_poll_stop(link->thread);
    if (link->client != NULL)
        avahi_client_free(link->client);
    avahi_threaded_poll_free(link->thread);
}
