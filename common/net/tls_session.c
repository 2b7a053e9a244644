/* One connection's TLS. OpenSSL reads and writes the caller's buffers, so an idle session holds
 * none. */
#include "common/net/tls_session.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/net/address.h"

enum {
    RECORD_MAX_BYTES = 16 * 1024
};

struct tls_session {
    SSL *openssl; /* NULL until the first bytes: most peers that are accepted never speak TLS */
    struct tls_context *context;
    char *host; /* the one that a client dialled; NULL for a server */
    /* Lent by the caller for the length of one call. */
    const char *unread;
    size_t unread_length;
    struct buffer *wire;
};

static int wire_read(BIO *bio, char *bytes, size_t room, size_t *count)
{
    struct tls_session *session = BIO_get_data(bio);
    BIO_clear_retry_flags(bio);
    *count = room < session->unread_length ? room : session->unread_length;
    if (*count == 0) {
        BIO_set_retry_read(bio);
        return 0;
    }
    memcpy(bytes, session->unread, *count);
    session->unread += *count;
    session->unread_length -= *count;
    return 1;
}

static int wire_write(BIO *bio, const char *bytes, size_t length, size_t *count)
{
    struct tls_session *session = BIO_get_data(bio);
    buffer_append(session->wire, bytes, length);
    *count = length;
    return 1;
}

static long wire_control(BIO *bio, int command, long number, void *pointer)
{
    (void)bio, (void)number, (void)pointer;
    return command == BIO_CTRL_FLUSH;
}

BIO_METHOD *tls_wire_method(void)
{
    BIO_METHOD *method = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "golemist wire");
    if (method == NULL)
        abort();
    BIO_meth_set_read_ex(method, wire_read);
    BIO_meth_set_write_ex(method, wire_write);
    BIO_meth_set_ctrl(method, wire_control);
    return method;
}

/* It is copied, because OpenSSL spoils the session of a connection that drops. */
int tls_keep_ticket(SSL *openssl, SSL_SESSION *ticket)
{
    const struct tls_session *session = BIO_get_data(SSL_get_rbio(openssl));
    SSL_SESSION_free(session->context->ticket);
    session->context->ticket = SSL_SESSION_dup(ticket);
    text_copy(session->context->ticket_host, NET_HOST_SIZE, session->host);
    return 0;
}

static void start_client(struct tls_session *session)
{
    struct tls_context *context = session->context;
    SSL_set_connect_state(session->openssl);
    /* A proxy may choose the arena by this name. TLS forbids sending an address there. */
    struct net_address address;
    if (session->host[0] != '\0' && !net_address_parse(session->host, &address))
        SSL_set_tlsext_host_name(session->openssl, session->host);
    /* A ticket is used once, so that nobody on the way can tell two connections to be one player's.
     */
    if (context->ticket != NULL && strcmp(context->ticket_host, session->host) == 0) {
        SSL_set_session(session->openssl, context->ticket);
        SSL_SESSION_free(context->ticket);
        context->ticket = NULL;
    }
}

static void start(struct tls_session *session)
{
    session->openssl = SSL_new(session->context->openssl);
    BIO *bio = BIO_new(session->context->wire_method);
    if (session->openssl == NULL || bio == NULL)
        abort();
    BIO_set_data(bio, session);
    BIO_set_init(bio, 1);
    SSL_set_bio(session->openssl, bio, bio);
    if (session->host != NULL)
        start_client(session);
    else
        SSL_set_accept_state(session->openssl);
}

struct tls_session *tls_session_new(struct tls_context *context, const char *host)
{
    struct tls_session *session = memory_allocate(sizeof *session);
    session->context = context;
    context->holders++;
    session->host = host != NULL ? memory_copy_text(host) : NULL;
    return session;
}

void tls_session_free(struct tls_session *session)
{
    if (session == NULL)
        return;
    SSL_free(session->openssl);
    tls_context_free(session->context);
    free(session->host);
    free(session);
}

enum tls_status tls_session_receive(struct tls_session *session, const char *bytes, size_t length,
                                    struct buffer *plain, struct buffer *wire)
{
    if (session->openssl == NULL)
        start(session);
    session->unread = bytes;
    session->unread_length = length;
    session->wire = wire;
    ERR_clear_error();

    char record[RECORD_MAX_BYTES];
    size_t count;
    while (SSL_read_ex(session->openssl, record, sizeof record, &count) == 1)
        buffer_append(plain, record, count);
    session->unread_length = 0;

    switch (SSL_get_error(session->openssl, 0)) {
    case SSL_ERROR_WANT_READ:
        return SSL_is_init_finished(session->openssl) ? TLS_OPEN : TLS_HANDSHAKING;
    case SSL_ERROR_ZERO_RETURN:
        return SSL_is_init_finished(session->openssl) ? TLS_ENDED : TLS_FAILED;
    default:
        return TLS_FAILED;
    }
}

bool tls_session_send(struct tls_session *session, const uv_buf_t *parts, size_t count,
                      struct buffer *wire)
{
    /* Joined first, because each write costs a record's header and tag. */
    struct buffer plain = {0};
    for (size_t i = 0; i < count; i++)
        buffer_append(&plain, parts[i].base, parts[i].len);

    session->wire = wire;
    size_t written;
    bool sent = plain.length == 0 ||
                SSL_write_ex(session->openssl, plain.data, plain.length, &written) == 1;
    buffer_free(&plain);
    return sent;
}

void tls_session_end(struct tls_session *session, struct buffer *wire)
{
    session->wire = wire;
    if (SSL_is_init_finished(session->openssl))
        SSL_shutdown(session->openssl);
}

static bool is_for_host(X509 *certificate, const char *host)
{
    struct net_address address;
    return net_address_parse(host, &address) ? X509_check_ip_asc(certificate, host, 0) == 1
                                             : X509_check_host(certificate, host, 0, 0, NULL) == 1;
}

static void list_names(const X509 *certificate, char names[TLS_NAMES_SIZE])
{
    GENERAL_NAMES *all = X509_get_ext_d2i(certificate, NID_subject_alt_name, NULL, NULL);
    size_t used = 0;
    for (int i = 0; i < sk_GENERAL_NAME_num(all); i++) {
        const GENERAL_NAME *name = sk_GENERAL_NAME_value(all, i);
        if (name->type != GEN_DNS)
            continue;
        const char *text = (const char *)ASN1_STRING_get0_data(name->d.dNSName);
        size_t length = (size_t)ASN1_STRING_length(name->d.dNSName);
        /* A name with a space or a zero byte in it could pass for another. */
        bool is_one_word = length > 0 && memchr(text, ' ', length) == NULL &&
                           memchr(text, '\0', length) == NULL &&
                           text_valid_length(text, length) == length;
        if (is_one_word && used + length + 1 < TLS_NAMES_SIZE)
            used +=
                (size_t)snprintf(names + used, TLS_NAMES_SIZE - used, "%.*s ", (int)length, text);
    }
    GENERAL_NAMES_free(all);
}

bool tls_session_identity(const struct tls_session *session, struct tls_identity *identity)
{
    X509 *certificate = SSL_get0_peer_certificate(session->openssl);
    if (certificate == NULL)
        return false;
    *identity = (struct tls_identity){0};
    tls_fingerprint(certificate, identity->fingerprint);
    identity->is_self_signed = X509_self_signed(certificate, 0) == 1;
    struct tm expiry = {0};
    if (ASN1_TIME_to_tm(X509_get0_notAfter(certificate), &expiry) == 1)
        identity->expires_at = timegm(&expiry);
    if (SSL_get_verify_result(session->openssl) == X509_V_OK) {
        identity->is_verified = is_for_host(certificate, session->host);
        list_names(certificate, identity->names);
    }
    return true;
}
