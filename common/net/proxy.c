/* Reads and writes the header of the PROXY protocol, version 2. */
#include "common/net/proxy.h"

#include <string.h>

enum {
    /* The signature, then a byte for version and command, one for the family, two for a length. */
    SIGNATURE_BYTES = 12,
    FIXED_BYTES = 16,
    COMMAND_LOCAL = 0x20,
    COMMAND_PROXY = 0x21,
    FAMILY_TCP_IPV4 = 0x11,
    FAMILY_TCP_IPV6 = 0x21,
    /* Source and destination address, then their ports. */
    IPV4_BLOCK_BYTES = 12,
    IPV6_BLOCK_BYTES = 36,
    /* After them come extensions: a byte for the type, two for the length, and the value. */
    EXTENSION_HEAD_BYTES = 3,
    EXTENSION_TLS = 0x20,
    TLS_USED_BY_PEER = 0x01,
    TLS_VALUE_BYTES = 5, /* that flag, and four about a certificate that the peer may have shown */
};

static const char signature[] = "\r\n\r\n\0\r\nQUIT\n";

static size_t read_length(const uint8_t *bytes)
{
    return (size_t)bytes[0] << 8 | bytes[1];
}

static bool read_extensions(const uint8_t *bytes, size_t left, struct proxy_header *header)
{
    while (left > 0) {
        if (left < EXTENSION_HEAD_BYTES || read_length(bytes + 1) > left - EXTENSION_HEAD_BYTES)
            return false;
        size_t length = read_length(bytes + 1);
        if (bytes[0] == EXTENSION_TLS && length > 0)
            header->peer_is_encrypted = (bytes[EXTENSION_HEAD_BYTES] & TLS_USED_BY_PEER) != 0;
        bytes += EXTENSION_HEAD_BYTES + length;
        left -= EXTENSION_HEAD_BYTES + length;
    }
    return true;
}

static bool read_peer(uint8_t family, const uint8_t *body, size_t length,
                      struct proxy_header *header)
{
    size_t block = family == FAMILY_TCP_IPV4 ? IPV4_BLOCK_BYTES : IPV6_BLOCK_BYTES;
    if (length < block)
        return false;
    header->has_peer = true;
    if (family == FAMILY_TCP_IPV4)
        header->peer = net_address_from_ipv4(body);
    else
        memcpy(header->peer.bytes, body, sizeof header->peer.bytes);
    return read_extensions(body + block, length - block, header);
}

enum proxy_status proxy_read_header(const uint8_t *bytes, size_t length,
                                    struct proxy_header *header)
{
    if (memcmp(bytes, signature, length < SIGNATURE_BYTES ? length : SIGNATURE_BYTES) != 0)
        return PROXY_INVALID;
    if (length < FIXED_BYTES)
        return PROXY_NEEDS_MORE;

    uint8_t command = bytes[SIGNATURE_BYTES];
    uint8_t family = bytes[SIGNATURE_BYTES + 1];
    struct proxy_header read = {.length = FIXED_BYTES + read_length(bytes + SIGNATURE_BYTES + 2)};
    if ((command != COMMAND_LOCAL && command != COMMAND_PROXY) ||
        read.length > PROXY_HEADER_MAX_BYTES)
        return PROXY_INVALID;
    if (length < read.length)
        return PROXY_NEEDS_MORE;

    bool names_peer =
        command == COMMAND_PROXY && (family == FAMILY_TCP_IPV4 || family == FAMILY_TCP_IPV6);
    if (names_peer && !read_peer(family, bytes + FIXED_BYTES, read.length - FIXED_BYTES, &read))
        return PROXY_INVALID;
    *header = read;
    return PROXY_COMPLETE;
}

/* IPv6's form holds an IPv4 address too. The destination and the ports are left zero. */
void proxy_write_header(const struct net_address *peer, struct buffer *wire)
{
    uint8_t extension[EXTENSION_HEAD_BYTES + TLS_VALUE_BYTES] = {EXTENSION_TLS, 0, TLS_VALUE_BYTES,
                                                                 TLS_USED_BY_PEER};
    uint8_t block[IPV6_BLOCK_BYTES] = {0};
    uint8_t fixed[] = {COMMAND_PROXY, FAMILY_TCP_IPV6, 0, sizeof block + sizeof extension};
    memcpy(block, peer->bytes, sizeof peer->bytes);
    buffer_append(wire, signature, SIGNATURE_BYTES);
    buffer_append(wire, fixed, sizeof fixed);
    buffer_append(wire, block, sizeof block);
    buffer_append(wire, extension, sizeof extension);
}
