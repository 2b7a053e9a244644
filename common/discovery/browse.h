/* Lists the arenas that are announced on the LAN, through Avahi. */
#pragma once

#include <stddef.h>
#include <uv.h>

#include "common/base/attributes.h"
#include "common/net/address.h"

enum {
    LAN_MAX_ARENAS = 32,
    LAN_TEXT_SIZE = 72,
};

/* Anyone on the LAN can announce anything, so this proves nothing. Its text is safe to show. */
struct lan_arena {
    char name[LAN_TEXT_SIZE];
    char arena_id[LAN_TEXT_SIZE]; /* empty when none was given */
    struct net_endpoint endpoint;
};

struct lan_listing {
    struct lan_arena arenas[LAN_MAX_ARENAS];
    size_t count;
    const char *obstacle; /* why no arena can be found, as a short sentence; NULL while looking */
};

struct lan_browser;

/* Never blocks. `on_change` comes from the loop whenever the listing may have changed. */
MUST_USE struct lan_browser *lan_browser_start(uv_loop_t *loop, void (*on_change)(void *context),
                                               void *context);

void lan_browser_list(struct lan_browser *browser, struct lan_listing *listing);

/* No callback comes after this. The loop must run once more to free it. Accepts NULL. */
void lan_browser_stop(struct lan_browser *browser);
