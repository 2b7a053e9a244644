/* Where an arena is, and what it shows of itself. These are plain values: no socket is involved. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/problem.h"

enum {
    NET_DEFAULT_PORT = 4653,
    HTTP_PORT = 80,
    HTTPS_PORT = 443,
    NET_HOST_SIZE = 256,
    NET_ENDPOINT_TEXT_SIZE = NET_HOST_SIZE + 8,
};

struct net_endpoint {
    char host[NET_HOST_SIZE]; /* a name or an address, without brackets; empty for "any" */
    uint16_t port;
};

/* Reads "host", "host:port", ":port", "[::1]:port" or "::1". */
MUST_USE bool net_endpoint_parse(const char *text, uint16_t default_port,
                                 struct net_endpoint *endpoint, struct problem *problem);

/* Writes "host:port", with brackets around an IPv6 address. */
void net_endpoint_format(const struct net_endpoint *endpoint, char text[NET_ENDPOINT_TEXT_SIZE]);

/* "sha256:" and the SHA-256 of the public key, in hexadecimal. */
enum {
    TLS_FINGERPRINT_SIZE = 7 + 64 + 1,
    TLS_NAMES_SIZE = 1024,
};

/* What a handshake showed of the server. */
struct tls_identity {
    char fingerprint[TLS_FINGERPRINT_SIZE];
    bool is_verified; /* a known authority signed it, for the host that was dialled, and in date */
    bool is_self_signed;
    int64_t expires_at; /* in Unix seconds */
    /* The hosts that a known authority vouches for, whichever was dialled, with a space after each.
     * It is empty for a self-made or expired certificate, and leaves out what does not fit. */
    char names[TLS_NAMES_SIZE];
};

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
