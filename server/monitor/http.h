/*
 * A small read-only HTTP server: libmicrohttpd, driven by the game's loop. So a page may read
 * anything without a lock, and an answer proves that the loop is turning.
 */
#pragma once

#include <stddef.h>
#include <uv.h>

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/base/problem.h"
#include "common/net/address.h"

struct http_server;

enum http_status {
    HTTP_OK = 200,
    HTTP_SERVICE_UNAVAILABLE = 503,
};

struct http_page {
    const char *path;
    const char *content_type;
    enum http_status (*write)(void *context, struct buffer *body);
};

/* Serves GET and HEAD of `pages`, which must outlive the server. A port of 0 in `endpoint` is
 * replaced by the one that was picked. NULL on failure. */
MUST_USE struct http_server *http_open(uv_loop_t *loop, struct net_endpoint *endpoint,
                                       const struct http_page *pages, size_t page_count,
                                       void *context, struct problem *problem);

/* No page is written after this. The memory is freed on the loop's next turn. */
void http_close(struct http_server *server);
