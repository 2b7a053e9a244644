/* Argon2id, off the loop, with a bound on how many hashes run and how many wait. */
#pragma once

#include <stdbool.h>

#include "common/base/attributes.h"

struct passwords;
struct uv_loop_s;

enum {
    PASSWORD_HASH_SIZE = 128,
    PASSWORDS_RUNNING_MAX = 2, /* libuv's pool has four threads, and reads need two */
    PASSWORDS_WAITING_MAX = 128,
};

struct passwords *passwords_create(struct uv_loop_s *loop);

/* No work may be left. */
void passwords_destroy(struct passwords *passwords);

/* `hash` is NULL for a wrong password. Otherwise it is the new or the matching hash, and lasts for
 * the call. */
typedef void password_done_fn(void *context, const char *hash);

/* Each copies its texts, and calls `done` later, on the loop. False, with no call, when too many
 * are waiting. */
MUST_USE bool passwords_hash(struct passwords *passwords, const char *password,
                             password_done_fn *done, void *context);
MUST_USE bool passwords_verify(struct passwords *passwords, const char *password, const char *hash,
                               password_done_fn *done, void *context);
