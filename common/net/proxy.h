/* The header of the PROXY protocol, version 2, by which a proxy names the peer behind it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/net/address.h"

enum {
    PROXY_HEADER_MAX_BYTES = 2048
};

struct proxy_header {
    size_t length;
    bool has_peer; /* false for the proxy's own connections, such as its health checks */
    struct net_address peer;
    bool peer_is_encrypted; /* the proxy took the peer's TLS off */
};

enum proxy_status {
    PROXY_COMPLETE,
    PROXY_NEEDS_MORE,
    PROXY_INVALID,
};

/* Reads the header at the start of `bytes`. Only PROXY_COMPLETE fills in `header`. */
MUST_USE enum proxy_status proxy_read_header(const uint8_t *bytes, size_t length,
                                             struct proxy_header *header);

/* Appends a header that names a peer whose own leg of the way is encrypted. */
void proxy_write_header(const struct net_address *peer, struct buffer *wire);
