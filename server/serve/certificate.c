/* The self-made certificate has two copies: the database's, which is the truth, and tls.pem, which
 * OpenSSL and a proxy in front can read. */
#include "server/serve/certificate.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/files.h"

enum {
    CERTIFICATE_MAX_BYTES = 64 * 1024
};

static bool write_unless_same(const char *path, const char *certificate, struct problem *problem)
{
    struct buffer present = {0};
    bool is_same = file_read(path, CERTIFICATE_MAX_BYTES, &present, NULL) &&
                   strcmp(buffer_text(&present), certificate) == 0;
    buffer_free(&present);
    return is_same || file_replace(path, certificate, strlen(certificate), 0600, problem);
}

static bool provide(const char *path, struct store *store, struct stored_identity *identity,
                    struct problem *problem)
{
    if (identity->certificate)
        return write_unless_same(path, identity->certificate, problem);
    /* A file without a stored copy is from a first run that died before its first commit. */
    struct buffer made = {0};
    if ((!file_exists(path) && !tls_create_certificate(path, problem)) ||
        !file_read(path, CERTIFICATE_MAX_BYTES, &made, problem))
        return false;
    identity->certificate = buffer_take(&made);
    store_identity_set_certificate(store, identity->certificate);
    return true;
}

struct tls_context *certificate_load(const struct settings *settings,
                                     const struct data_folder *folder, struct store *store,
                                     struct stored_identity *identity, struct problem *problem)
{
    if (settings->tls_certificate) {
        const char *key = settings->tls_key ? settings->tls_key : settings->tls_certificate;
        return tls_server_context(settings->tls_certificate, key, problem);
    }
    char *path = data_folder_file(folder, "tls.pem");
    struct tls_context *context =
        provide(path, store, identity, problem) ? tls_server_context(path, path, problem) : NULL;
    free(path);
    return context;
}
