/* Certificates, keys and the contexts made from them. */
#include "common/net/tls.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/net/tls_session.h"

enum {
    /* Clients pin the key and ignore the dates, so a short life would only upset other tools. */
    CERTIFICATE_DAYS = 30 * 365,
};

const char *tls_take_failure(void)
{
    unsigned long error = ERR_get_error();
    ERR_clear_error();
    if (ERR_SYSTEM_ERROR(error))
        return strerror(ERR_GET_REASON(error));
    const char *reason = ERR_reason_error_string(error);
    return reason != NULL ? reason : "the TLS exchange broke off";
}

static bool fill_certificate(X509 *certificate, EVP_PKEY *key)
{
    uint64_t serial;
    X509_NAME *name = X509_get_subject_name(certificate);
    return RAND_bytes((unsigned char *)&serial, sizeof serial) == 1 &&
           X509_set_version(certificate, X509_VERSION_3) &&
           ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial | 1) &&
           X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, NULL) &&
           X509_time_adj_ex(X509_getm_notAfter(certificate), CERTIFICATE_DAYS, 0, NULL) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                      (const unsigned char *)"Golemist Arena", -1, -1, 0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           X509_sign(certificate, key, EVP_sha256()) > 0;
}

bool tls_create_certificate(const char *path, struct problem *problem)
{
    EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256");
    X509 *certificate = X509_new();
    BIO *pem = BIO_new(BIO_s_mem());

    bool created = key && certificate && pem && fill_certificate(certificate, key) &&
                   PEM_write_bio_X509(pem, certificate) &&
                   PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL);
    if (created) {
        char *text;
        long length = BIO_get_mem_data(pem, &text);
        created = file_replace(path, text, (size_t)length, S_IRUSR | S_IWUSR, problem);
    } else {
        problem_describe(problem, "cannot make a certificate: %s", tls_take_failure());
    }

    BIO_free(pem);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return created;
}

void tls_fingerprint(X509 *certificate, char fingerprint[TLS_FINGERPRINT_SIZE])
{
    unsigned char *key = NULL;
    unsigned char digest[SHA256_DIGEST_LENGTH];
    int length = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate), &key);
    if (length <= 0 || SHA256(key, (size_t)length, digest) == NULL)
        abort();
    OPENSSL_free(key);

    char *end = stpcpy(fingerprint, "sha256:");
    for (size_t i = 0; i < sizeof digest; i++)
        end += snprintf(end, sizeof "ff", "%02x", digest[i]);
}

static struct tls_context *new_context(const SSL_METHOD *method, struct problem *problem)
{
    SSL_CTX *openssl = SSL_CTX_new(method);
    if (openssl == NULL) {
        problem_describe(problem, "cannot set up TLS: %s", tls_take_failure());
        return NULL;
    }
    SSL_CTX_set_min_proto_version(openssl, TLS1_2_VERSION);
    SSL_CTX_set_options(openssl, SSL_OP_NO_RENEGOTIATION);
    /* Most connections are idle, and would each keep some 30 KiB of buffers. */
    SSL_CTX_set_mode(openssl, SSL_MODE_RELEASE_BUFFERS);

    struct tls_context *context = memory_allocate(sizeof *context);
    *context =
        (struct tls_context){.openssl = openssl, .wire_method = tls_wire_method(), .holders = 1};
    return context;
}

static bool load_identity(SSL_CTX *openssl, const char *certificate_path, const char *key_path,
                          struct problem *problem)
{
    /* An empty passphrase makes a protected key an error, where OpenSSL would stop to prompt. */
    SSL_CTX_set_default_passwd_cb_userdata(openssl, "");
    if (SSL_CTX_use_certificate_chain_file(openssl, certificate_path) != 1)
        return problem_set(problem, "cannot read a PEM certificate from %s: %s", certificate_path,
                           tls_take_failure());
    if (SSL_CTX_use_PrivateKey_file(openssl, key_path, SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(openssl) != 1)
        return problem_set(problem,
                           "%s must hold the certificate's key, as PEM with no passphrase: %s",
                           key_path, tls_take_failure());
    return true;
}

/* A resumed TLS 1.2 session has no fresh key, so whoever later got the tickets' key could read it.
 */
static int is_too_old_to_resume(SSL *openssl, int is_forward_secure)
{
    (void)is_forward_secure;
    return SSL_version(openssl) < TLS1_3_VERSION;
}

/* The client keeps the ticket, so the server keeps nothing. Their key ends with the context. */
static void hand_out_tickets(SSL_CTX *openssl)
{
    SSL_CTX_set_session_cache_mode(openssl, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(openssl, 1);
    SSL_CTX_set_not_resumable_session_callback(openssl, is_too_old_to_resume);
}

struct tls_context *tls_server_context(const char *certificate_path, const char *key_path,
                                       struct problem *problem)
{
    struct tls_context *context = new_context(TLS_server_method(), problem);
    if (context == NULL)
        return NULL;
    if (!load_identity(context->openssl, certificate_path, key_path, problem)) {
        tls_context_free(context);
        return NULL;
    }
    hand_out_tickets(context->openssl);
    tls_fingerprint(SSL_CTX_get0_certificate(context->openssl), context->fingerprint);
    return context;
}

struct tls_context *tls_client_context(struct problem *problem)
{
    struct tls_context *context = new_context(TLS_client_method(), problem);
    if (context == NULL)
        return NULL;
    /* With no authorities installed, no server is verified, and every key is pinned instead. */
    SSL_CTX_set_default_verify_paths(context->openssl);
    SSL_CTX_set_session_cache_mode(context->openssl,
                                   SSL_SESS_CACHE_CLIENT | SSL_SESS_CACHE_NO_INTERNAL);
    SSL_CTX_sess_set_new_cb(context->openssl, tls_keep_ticket);
    return context;
}

const char *tls_context_fingerprint(const struct tls_context *context)
{
    return context->fingerprint;
}

void tls_context_free(struct tls_context *context)
{
    if (context == NULL || --context->holders > 0)
        return;
    SSL_SESSION_free(context->ticket);
    SSL_CTX_free(context->openssl);
    BIO_meth_free(context->wire_method);
    free(context);
}
