/* The editor's web site: who may ask, and what answers each path. */
#pragma once

#include "server/editor/actions.h"

enum {
    SITE_TOKEN_BYTES = 16
};

struct site {
    struct editor editor;
    struct net_endpoint endpoint;
    char token[SITE_TOKEN_BYTES * 2 + 1];
};

/* False in a build without GOLEMIST_PAGE. */
bool editor_has_page(void);

/* The handler of an `http_site` whose context is a `struct site`. */
void site_handle(void *context, struct http_exchange *exchange);
