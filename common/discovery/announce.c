/* Announces an arena on the LAN. */
#include "common/discovery/announce.h"

#include <avahi-client/publish.h>
#include <avahi-common/alternative.h>
#include <avahi-common/domain.h>
#include <avahi-common/error.h>
#include <avahi-common/malloc.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/discovery/avahi.h"

struct announcement {
    struct avahi_link link;
    AvahiEntryGroup *group;
    char name[AVAHI_LABEL_MAX];
    char *arena_record;
    AvahiIfIndex interface;
    AvahiProtocol protocol;
    uint16_t port;
};

static void take_next_name(struct announcement *announcement)
{
    char *next = avahi_alternative_service_name(announcement->name);
    text_copy(announcement->name, sizeof announcement->name, next != NULL ? next : "Arena");
    avahi_free(next);
}

static void publish(struct announcement *announcement, AvahiEntryGroup *group)
{
    int status;
    while ((status = avahi_entry_group_add_service(
                group, announcement->interface, announcement->protocol, 0, announcement->name,
                ARENA_SERVICE_TYPE, NULL, NULL, announcement->port, announcement->arena_record,
                NULL)) == AVAHI_ERR_COLLISION)
        take_next_name(announcement);
    if (status == AVAHI_OK)
        avahi_entry_group_commit(group);
}

static void on_group_state(AvahiEntryGroup *group, AvahiEntryGroupState state, void *context)
{
    if (state != AVAHI_ENTRY_GROUP_COLLISION)
        return;
    take_next_name(context);
    avahi_entry_group_reset(group);
    publish(context, group);
}

static void on_ready(void *owner, AvahiClient *client)
{
    struct announcement *announcement = owner;
    if (announcement->group != NULL)
        return;
    announcement->group = avahi_entry_group_new(client, on_group_state, announcement);
    if (announcement->group != NULL)
        publish(announcement, announcement->group);
}

static void on_lost(void *owner)
{
    struct announcement *announcement = owner;
    if (announcement->group != NULL)
        avahi_entry_group_free(announcement->group);
    announcement->group = NULL;
}

/* The network interface that has an address. If none has, it stands for all of them. */
static AvahiIfIndex find_interface(const struct net_address *address)
{
    AvahiIfIndex found = AVAHI_IF_UNSPEC;
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return found;
    for (int i = 0; i < count; i++) {
        struct net_address own = net_address_from_socket((const void *)&interfaces[i].address);
        if (memcmp(&own, address, sizeof own) == 0)
            found = (AvahiIfIndex)if_nametoindex(interfaces[i].name);
    }
    uv_free_interface_addresses(interfaces, count);
    return found;
}

static void choose_networks(struct announcement *announcement, const char *host)
{
    announcement->interface = AVAHI_IF_UNSPEC;
    announcement->protocol = AVAHI_PROTO_UNSPEC;
    struct net_address address;
    if (strcmp(host, "::") == 0 || !net_address_parse(host, &address))
        return;
    announcement->interface = find_interface(&address);
    announcement->protocol = net_address_is_ipv4(&address) ? AVAHI_PROTO_INET : AVAHI_PROTO_INET6;
}

struct announcement *announcement_start(const char *name, const struct net_endpoint *listening,
                                        const char *arena_id)
{
    struct announcement *announcement = memory_allocate(sizeof *announcement);
    text_copy(announcement->name, sizeof announcement->name, name);
    announcement->arena_record = memory_format("%s=%s", ARENA_ID_KEY, arena_id);
    announcement->port = listening->port;
    choose_networks(announcement, listening->host);
    announcement->link =
        (struct avahi_link){.on_ready = on_ready, .on_lost = on_lost, .owner = announcement};
    avahi_link_start(&announcement->link);
    return announcement;
}

void announcement_stop(struct announcement *announcement)
{
    if (announcement == NULL)
        return;
    avahi_link_stop(&announcement->link);
    free(announcement->arena_record);
    free(announcement);
}
