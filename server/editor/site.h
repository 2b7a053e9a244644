/* The editor's web site: who may ask, and what answers each path. */
#pragma once

#include "server/editor/mod.h"
#include "server/http/http.h"

enum {
    SITE_TOKEN_BYTES = 16
};

struct site {
    struct mod mod;
    struct net_endpoint endpoint;
    char token[SITE_TOKEN_BYTES * 2 + 1];
    struct buffer library; /* JSON Editor's script */
};

/* The handler of an `http_site` whose context is a `struct site`. */
void site_handle(void *context, struct http_exchange *exchange);
