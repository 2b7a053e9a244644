/*
 * A connection to the Avahi daemon. Private to this folder.
 *
 * Avahi's calls wait for D-Bus, so all of them, and the handlers, run on a thread of their own.
 */
#pragma once

#include <avahi-client/client.h>
#include <avahi-common/thread-watch.h>

#define ARENA_SERVICE_TYPE "_golemist._tcp"
#define ARENA_ID_KEY "arena"

struct avahi_link {
    /* The daemon is ready. It may come again, after `on_lost`. */
    void (*on_ready)(void *owner, AvahiClient *client);
    /* The daemon is absent, or has gone. Free all that was made with its client. */
    void (*on_lost)(void *owner);
    void *owner;

    AvahiThreadedPoll *thread;
    AvahiTimeout *connect_soon;
    AvahiClient *client;
};

/* The first three members must be filled in, and the rest zero. */
void avahi_link_start(struct avahi_link *link);

/* Ends the thread, and frees all that was made with the client. */
void avahi_link_stop(struct avahi_link *link);
