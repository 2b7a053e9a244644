/* One connection's TLS, as bytes in and bytes out, with no socket. Private to this folder. */
#pragma once

#include <openssl/ssl.h>
#include <uv.h>

#include "common/base/buffer.h"
#include "common/net/tls.h"

struct tls_context {
    SSL_CTX *openssl;
    BIO_METHOD *wire_method;
    unsigned holders; /* its creator and each session */
    char fingerprint[TLS_FINGERPRINT_SIZE];
    SSL_SESSION *ticket; /* a client's latest, for resuming; or NULL */
    char ticket_host[NET_HOST_SIZE];
};

/* How OpenSSL reads and writes a session's bytes. The caller frees it with BIO_meth_free. */
MUST_USE BIO_METHOD *tls_wire_method(void);

/* What OpenSSL calls when a client is handed a ticket. */
int tls_keep_ticket(SSL *openssl, SSL_SESSION *ticket);

void tls_fingerprint(X509 *certificate, char fingerprint[TLS_FINGERPRINT_SIZE]);

/* The cause of OpenSSL's latest failure on this thread, which it then forgets. */
const char *tls_take_failure(void);

struct tls_session;

/* A client's session with `host`, or a server's when `host` is NULL. */
MUST_USE struct tls_session *tls_session_new(struct tls_context *context, const char *host);
void tls_session_free(struct tls_session *session);

enum tls_status {
    TLS_HANDSHAKING,
    TLS_OPEN,
    TLS_ENDED,  /* the peer said that it will send no more */
    TLS_FAILED, /* tls_take_failure says why */
};

/*
 * Takes all of the bytes from the peer; none starts a client's handshake. Appends what they hold
 * to `plain`, and what must be sent in answer to `wire`.
 */
MUST_USE enum tls_status tls_session_receive(struct tls_session *session, const char *bytes,
                                             size_t length, struct buffer *plain,
                                             struct buffer *wire);

/* Appends the parts, encrypted, to `wire`. Only after the handshake. */
MUST_USE bool tls_session_send(struct tls_session *session, const uv_buf_t *parts, size_t count,
                               struct buffer *wire);

/* Appends the notice that nothing more will be sent. */
void tls_session_end(struct tls_session *session, struct buffer *wire);

MUST_USE bool tls_session_identity(const struct tls_session *session,
                                   struct tls_identity *identity);
