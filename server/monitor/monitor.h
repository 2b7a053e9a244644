/* What --http serves: /healthz, and /metrics in Prometheus's text format. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <uv.h>

#include "common/base/attributes.h"
#include "common/base/problem.h"
#include "common/net/address.h"

struct accounts;
struct battles;
struct gate;
struct monitor;
struct sessions;
struct store;

/* All of these must outlive the monitor. */
struct monitor_sources {
    const struct store *store;
    const struct sessions *sessions;
    const struct accounts *accounts;
    const struct gate *gate;
    const struct battles *battles;
};

/* A port of 0 in `endpoint` is replaced by the one that was picked. NULL on failure. */
MUST_USE struct monitor *monitor_open(uv_loop_t *loop, struct net_endpoint *endpoint,
                                      const struct monitor_sources *sources,
                                      struct problem *problem);

/* The memory is freed on the loop's next turn. Accepts NULL. */
void monitor_close(struct monitor *monitor);
