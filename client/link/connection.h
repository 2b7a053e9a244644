/* One connection to a server: JSON-RPC messages in and out, and a watch for a line gone dead.
 * Private to this folder: link.h is what outlives connections. */
#pragma once

#include "client/platform/platform.h"

/* The detail of a loss when the answer was HTTP. */
#define CONNECTION_MET_WEB_SERVER "a web server answers there"

struct connection;

struct connection_handlers {
    /* Requests may now be sent. `identity` is NULL without TLS. */
    void (*opened)(void *owner, const struct tls_identity *identity);
    void (*replied)(void *owner, int64_t id, const struct json *reply);
    void (*notified)(void *owner, const char *method, const struct json *params);
    /* The connection is gone. `silent` when it was given up for not answering. */
    void (*lost)(void *owner, const char *detail, bool silent);
};

struct connection_options {
    const struct connection_handlers *handlers;
    void *owner;
    bool encrypt;
    const char *web_path; /* NULL, or it dials as the platform's dial_web does */
    uint64_t dial_ms;     /* how long connecting may take */
    uint64_t patience_ms; /* how long the server may stay silent while it owes a reply */
    bool is_watchful;     /* see link_watch_closely */
};

/* NULL if it cannot even be tried. */
struct connection *connection_dial(struct platform *platform, const struct net_endpoint *endpoint,
                                   const struct connection_options *options,
                                   struct problem *problem);

/* Sends a request. `id` is above 0, and `params` may be NULL. */
void connection_send(struct connection *connection, int64_t id, const char *method,
                     const struct json *params);

void connection_watch_closely(struct connection *connection, bool is_watchful);

/* Whether the server has said that it is holding replies. Silence is then no sign of trouble. */
bool connection_stalled(const struct connection *connection);

/* Hangs up, and calls no more handlers. Not to be called after `lost`. */
void connection_hang_up(struct connection *connection);
