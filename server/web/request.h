/* Reading the head of one HTTP request, as it arrives. A body is never read. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "common/base/attributes.h"

enum {
    REQUEST_MAX_BYTES = 16 * 1024
};

/* The headers that matter here: X(NAME, as it is written). */
#define REQUEST_HEADERS(X)                        \
    X(HOST, "Host")                               \
    X(ORIGIN, "Origin")                           \
    X(IF_NONE_MATCH, "If-None-Match")             \
    X(UPGRADE, "Upgrade")                         \
    X(WEBSOCKET_KEY, "Sec-WebSocket-Key")         \
    X(WEBSOCKET_VERSION, "Sec-WebSocket-Version") \
    X(FORWARDED, "Forwarded")                     \
    X(FORWARDED_FOR, "X-Forwarded-For")           \
    X(FORWARDED_HOST, "X-Forwarded-Host")         \
    X(FORWARDED_PROTO, "X-Forwarded-Proto")       \
    X(REAL_IP, "X-Real-IP")                       \
    X(VIA, "Via")

enum request_header {
#define X(name, text) HEADER_##name,
    REQUEST_HEADERS(X)
#undef X
    HEADER_COUNT
};

enum request_status {
    REQUEST_INCOMPLETE,
    REQUEST_COMPLETE,
    REQUEST_MALFORMED,
    REQUEST_TOO_LARGE,
};

struct request;

/* Whether a line ends as the first of every request does: "GET /path HTTP/1.1". */
bool request_begins_with(const char *line, size_t length);

MUST_USE struct request *request_new(void);
void request_free(struct request *request); /* accepts NULL */

/* Takes more bytes. Once the status is not REQUEST_INCOMPLETE, it must be given no more. */
MUST_USE enum request_status request_read(struct request *request, const char *bytes,
                                          size_t length);

/* The rest is for a complete request. */

const char *request_method(const struct request *request);

/* Without its query. */
const char *request_path(const struct request *request);

/* "" if it was not sent. The values of one that was repeated are joined by commas. */
const char *request_header(const struct request *request, enum request_header header);
