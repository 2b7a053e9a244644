/* Lists the arenas that are announced on the LAN, through Avahi. */
#pragma once

#include <stddef.h>
#include <uv.h>

#include "common/base/attributes.h"
#include "common/endpoint/endpoint.h"

struct lan_browser;

/* Never blocks. `on_change` comes from the loop whenever the listing may have changed. */
MUST_USE struct lan_browser *lan_browser_start(uv_loop_t *loop, void (*on_change)(void *context),
                                               void *context);

void lan_browser_list(struct lan_browser *browser, struct lan_listing *listing);

/* No callback comes after this. The loop must run once more to free it. Accepts NULL. */
void lan_browser_stop(struct lan_browser *browser);
