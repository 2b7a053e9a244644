/* Short one-time codes, which a player reads on one device and types on another.
 *
 * A code stands for the token of the login that made it, so whatever ends that token ends the code.
 * An account has one at a time. They are kept hashed, and only in memory. */
#pragma once

#include "server/accounts/secrets.h"

struct clock;
struct login_codes;

enum {
    LOGIN_CODE_MINUTES = 10
};

MUST_USE struct login_codes *login_codes_create(struct clock *clock);
void login_codes_destroy(struct login_codes *codes);

void login_codes_make(struct login_codes *codes, int64_t account, const struct secret_hash *token,
                      char code[SECRET_SHORT_CODE_SIZE]);

/* The token that made the code, or NULL unless it is the account's code and still good. The pointer
 * lasts until the codes next change. */
const struct secret_hash *login_codes_find(struct login_codes *codes, int64_t account,
                                           const char *code);

void login_codes_end(struct login_codes *codes, int64_t account);
