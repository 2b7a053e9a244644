/* Certificates and keys for the two ends of a stream. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"
#include "common/endpoint/endpoint.h"

struct tls_context;

/* Writes a new self-signed certificate and its key to one PEM file that only the owner can read. */
MUST_USE bool tls_create_certificate(const char *path, struct problem *problem);

/* A server's context from a PEM chain and key, which may be one file. NULL on failure. */
MUST_USE struct tls_context *tls_server_context(const char *certificate_path, const char *key_path,
                                                struct problem *problem);

/*
 * A client's context, which knows the system's certificate authorities. Its handshakes succeed
 * with any certificate: the caller judges the server by net_stream_peer_identity before sending.
 */
MUST_USE struct tls_context *tls_client_context(struct problem *problem);

/* The fingerprint of a server context's key. */
const char *tls_context_fingerprint(const struct tls_context *context);

/* Streams that began with the context keep working, so a reload may free the old one at once. */
void tls_context_free(struct tls_context *context);
