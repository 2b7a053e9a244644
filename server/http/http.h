/*
 * A small HTTP server: libmicrohttpd, driven by a libuv loop. So a handler may read anything of
 * that loop's without a lock, and an answer proves that the loop is turning.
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
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_CONFLICT = 409,
    HTTP_CONTENT_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_SERVICE_UNAVAILABLE = 503,
};

/* A whole request, and the answer that the handler fills in. It lasts for the handler's call. */
struct http_exchange {
    struct MHD_Connection *connection;
    const char *path;
    bool is_post; /* otherwise GET or HEAD */
    struct buffer upload;

    enum http_status status;  /* starts as HTTP_OK */
    const char *content_type; /* starts as plain text */
    struct buffer body;
};

/* A request's header, and a value from its query string; NULL when it has none. */
const char *http_header(const struct http_exchange *exchange, const char *name);
const char *http_query(const struct http_exchange *exchange, const char *name);

/* Answers with a status and one line of plain text. */
void http_say(struct http_exchange *exchange, enum http_status status, const char *line);

struct http_site {
    void (*handle)(void *context, struct http_exchange *exchange);
    void *context;
    size_t max_upload_bytes; /* 0 refuses POST */
};

/* A port of 0 in `endpoint` is replaced by the one that was picked. NULL on failure. */
MUST_USE struct http_server *http_open(uv_loop_t *loop, struct net_endpoint *endpoint,
                                       const struct http_site *site, struct problem *problem);

/* No handler is called after this. The memory is freed on the loop's next turn. */
void http_close(struct http_server *server);
