/* What makes this arena the same arena after a restart or a restore. */
#pragma once

#include "server/store/store.h"

struct stored_identity {
    char *id;
    char *certificate; /* PEM, with its key; NULL until one is made */
};

/* The caller frees both texts. */
void store_identity_read(struct store_reader *reader, struct stored_identity *identity);
void store_identity_set_certificate(struct store *store, const char *certificate);
