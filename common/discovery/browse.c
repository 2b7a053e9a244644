/* Lists the arenas on the LAN. Avahi's thread writes the sightings, and the loop reads them. */
#include "common/discovery/browse.h"

#include <avahi-client/lookup.h>
#include <avahi-common/malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/discovery/avahi.h"

/* An arena is seen once on each network interface, for each of IPv4 and IPv6. */
enum {
    MAX_SIGHTINGS = LAN_MAX_ARENAS * 4
};

struct sighting {
    AvahiIfIndex interface;
    AvahiProtocol protocol;
    struct lan_arena arena;
};

struct lan_browser {
    uv_async_t changed;
    void (*on_change)(void *context);
    void *context;
    struct avahi_link link;
    AvahiServiceBrowser *services;

    uv_mutex_t lock; /* over the members below */
    struct sighting sightings[MAX_SIGHTINGS];
    size_t sighting_count;
    const char *obstacle;
};

static void copy_safely(char destination[LAN_TEXT_SIZE], const char *text)
{
    text_copy(destination, LAN_TEXT_SIZE, text != NULL ? text : "");
    text_sanitise(destination);
}

/* Drops the sighting of that name and place, and adds `sighting` itself when `is_present`. */
static void record(struct lan_browser *browser, const struct sighting *sighting, bool is_present)
{
    uv_mutex_lock(&browser->lock);
    size_t kept = 0;
    for (size_t i = 0; i < browser->sighting_count; i++) {
        const struct sighting *old = &browser->sightings[i];
        if (old->interface != sighting->interface || old->protocol != sighting->protocol ||
            strcmp(old->arena.name, sighting->arena.name) != 0)
            browser->sightings[kept++] = *old;
    }
    if (is_present && kept < MAX_SIGHTINGS)
        browser->sightings[kept++] = *sighting;
    browser->sighting_count = kept;
    uv_mutex_unlock(&browser->lock);
    uv_async_send(&browser->changed);
}

static void start_over(struct lan_browser *browser, const char *obstacle)
{
    uv_mutex_lock(&browser->lock);
    browser->sighting_count = 0;
    browser->obstacle = obstacle;
    uv_mutex_unlock(&browser->lock);
    uv_async_send(&browser->changed);
}

static void read_host(const AvahiAddress *address, AvahiIfIndex interface, char host[NET_HOST_SIZE])
{
    char number[AVAHI_ADDRESS_STR_MAX];
    avahi_address_snprint(number, sizeof number, address);
    /* A link-local IPv6 address means nothing without the interface that it was seen on. */
    if (strncmp(number, "fe80:", strlen("fe80:")) == 0)
        snprintf(host, NET_HOST_SIZE, "%s%%%d", number, interface);
    else
        text_copy(host, NET_HOST_SIZE, number);
}

static void on_resolved(AvahiServiceResolver *resolver, AvahiIfIndex interface,
                        AvahiProtocol protocol, AvahiResolverEvent event, const char *name,
                        const char *type, const char *domain, const char *host_name,
                        const AvahiAddress *address, uint16_t port, AvahiStringList *records,
                        AvahiLookupResultFlags flags, void *context)
{
    (void)type, (void)domain, (void)host_name, (void)flags;
    if (event == AVAHI_RESOLVER_FOUND && address != NULL) {
        struct sighting sighting = {interface, protocol, {.endpoint.port = port}};
        copy_safely(sighting.arena.name, name);
        read_host(address, interface, sighting.arena.endpoint.host);

        char *arena_id = NULL;
        AvahiStringList *found = avahi_string_list_find(records, ARENA_ID_KEY);
        if (found != NULL)
            avahi_string_list_get_pair(found, NULL, &arena_id, NULL);
        copy_safely(sighting.arena.arena_id, arena_id);
        avahi_free(arena_id);
        record(context, &sighting, true);
    }
    avahi_service_resolver_free(resolver);
}

static void on_service(AvahiServiceBrowser *services, AvahiIfIndex interface,
                       AvahiProtocol protocol, AvahiBrowserEvent event, const char *name,
                       const char *type, const char *domain, AvahiLookupResultFlags flags,
                       void *context)
{
    (void)flags;
    if (event == AVAHI_BROWSER_NEW) {
        avahi_service_resolver_new(avahi_service_browser_get_client(services), interface, protocol,
                                   name, type, domain, protocol, 0, on_resolved, context);
    } else if (event == AVAHI_BROWSER_REMOVE) {
        struct sighting sighting = {.interface = interface, .protocol = protocol};
        copy_safely(sighting.arena.name, name);
        record(context, &sighting, false);
    }
}

static void on_ready(void *owner, AvahiClient *client)
{
    struct lan_browser *browser = owner;
    if (browser->services != NULL)
        return;
    browser->services = avahi_service_browser_new(client, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC,
                                                  ARENA_SERVICE_TYPE, NULL, 0, on_service, browser);
    start_over(browser, browser->services != NULL ? NULL : "Avahi refuses to search the LAN.");
}

static void on_lost(void *owner)
{
    struct lan_browser *browser = owner;
    if (browser->services != NULL)
        avahi_service_browser_free(browser->services);
    browser->services = NULL;
    start_over(browser, "Finding arenas on the LAN needs avahi-daemon, which is not running.");
}

static void on_changed(uv_async_t *changed)
{
    struct lan_browser *browser = changed->data;
    browser->on_change(browser->context);
}

struct lan_browser *lan_browser_start(uv_loop_t *loop, void (*on_change)(void *context),
                                      void *context)
{
    struct lan_browser *browser = memory_allocate(sizeof *browser);
    if (uv_mutex_init(&browser->lock) != 0 ||
        uv_async_init(loop, &browser->changed, on_changed) != 0)
        abort();
    browser->changed.data = browser;
    browser->on_change = on_change;
    browser->context = context;
    browser->link = (struct avahi_link){.on_ready = on_ready, .on_lost = on_lost, .owner = browser};
    avahi_link_start(&browser->link);
    return browser;
}

void lan_browser_list(struct lan_browser *browser, struct lan_listing *listing)
{
    uv_mutex_lock(&browser->lock);
    listing->count = 0;
    listing->obstacle = browser->obstacle;
    for (size_t i = 0; i < browser->sighting_count; i++) {
        const struct sighting *sighting = &browser->sightings[i];
        size_t row = 0;
        while (row < listing->count && strcmp(listing->arenas[row].name, sighting->arena.name) != 0)
            row++;
        /* One row for each arena, with its IPv4 address if it has one: every server takes those. */
        bool is_new = row == listing->count;
        if (row < LAN_MAX_ARENAS && (is_new || sighting->protocol == AVAHI_PROTO_INET)) {
            listing->arenas[row] = sighting->arena;
            listing->count += is_new;
        }
    }
    uv_mutex_unlock(&browser->lock);
}

static void on_closed(uv_handle_t *changed)
{
    struct lan_browser *browser = changed->data;
    uv_mutex_destroy(&browser->lock);
    free(browser);
}

void lan_browser_stop(struct lan_browser *browser)
{
    if (browser == NULL)
        return;
    avahi_link_stop(&browser->link);
    uv_close((uv_handle_t *)&browser->changed, on_closed);
}
