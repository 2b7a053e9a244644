/* The first results of requests that carried a key. */
#pragma once

#include "server/store/store.h"

enum {
    REQUEST_KEYS_PER_ACCOUNT_MAX = 256
}; /* a further one pushes out the oldest */

/* Both are NULL for a new key. The caller frees them. */
struct stored_request {
    char *method;
    char *result;
};

void store_request_read(struct store_reader *reader, int64_t account, const char *key,
                        struct stored_request *request);
void store_request_add(struct store *store, int64_t account, const char *key, const char *method,
                       const char *result);
