/* The server's TLS certificate: the host's, or one that it makes for itself. */
#pragma once

#include "common/net/tls.h"
#include "server/settings/data_folder.h"
#include "server/settings/settings.h"
#include "server/store/identity.h"

/* Reads the files afresh. A self-made certificate is kept in the database and in `identity`, so
 * that a backup carries it. NULL on failure. */
MUST_USE struct tls_context *certificate_load(const struct settings *settings,
                                              const struct data_folder *folder, struct store *store,
                                              struct stored_identity *identity,
                                              struct problem *problem);
