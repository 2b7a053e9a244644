/* Short one-time codes, which a player reads on one device and types on another.
 *
 * A code stands for the token of the login that made it, so whatever ends that token ends the code.
 * One that the host made stands for none. An account has one at a time. They are kept hashed, and
 * only in memory. */
#pragma once

#include "common/net/address.h"
#include "server/accounts/secrets.h"

struct clock;
struct login_codes;

enum {
    LOGIN_CODE_MINUTES = 10
};

/* Who made a code. */
struct code_maker {
    bool is_host;
    struct secret_hash token;
    char network[NET_ADDRESS_TEXT_SIZE]; /* where a play-only token works; else empty */
};

MUST_USE struct login_codes *login_codes_create(struct clock *clock);
void login_codes_destroy(struct login_codes *codes);

void login_codes_make(struct login_codes *codes, int64_t account, const struct code_maker *maker,
                      char code[SECRET_SHORT_CODE_SIZE]);

/* Who made the code, or NULL unless it is the account's code and still good. The pointer
 * lasts until the codes next change. */
const struct code_maker *login_codes_find(struct login_codes *codes, int64_t account,
                                          const char *code);

void login_codes_end(struct login_codes *codes, int64_t account);
