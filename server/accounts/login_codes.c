/* The table keeps the order in which codes were made, which is also the order in which they end. */
#include "server/accounts/login_codes.h"

#include <sodium.h>
#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"
#include "server/clock/clock.h"

enum {
    LIFE_SECONDS = LOGIN_CODE_MINUTES * 60
};

struct login_code {
    int64_t account;
    struct secret_hash hash;
    struct code_maker maker;
    int64_t until;
    UT_hash_handle hh;
};

struct login_codes {
    struct clock *clock;
    struct login_code *table;
};

struct login_codes *login_codes_create(struct clock *clock)
{
    struct login_codes *codes = memory_allocate(sizeof *codes);
    codes->clock = clock;
    return codes;
}

void login_codes_destroy(struct login_codes *codes)
{
    struct login_code *code = codes->table;
    HASH_CLEAR(hh, codes->table);
    for (struct login_code *next; code; code = next) {
        next = code->hh.next;
        free(code);
    }
    free(codes);
}

static struct login_code *code_of(struct login_codes *codes, int64_t account)
{
    struct login_code *code;
    HASH_FIND(hh, codes->table, &account, sizeof account, code);
    return code;
}

void login_codes_end(struct login_codes *codes, int64_t account)
{
    struct login_code *code = code_of(codes, account);
    if (code) {
        HASH_DEL(codes->table, code);
        free(code);
    }
}

void login_codes_make(struct login_codes *codes, int64_t account, const struct code_maker *maker,
                      char code[SECRET_SHORT_CODE_SIZE])
{
    int64_t now = clock_unix_seconds(codes->clock);
    while (codes->table && codes->table->until <= now)
        login_codes_end(codes, codes->table->account);
    login_codes_end(codes, account);
    secret_make_short_code(code);
    struct login_code *made = memory_allocate(sizeof *made);
    *made = (struct login_code){
        .account = account,
        .hash = secret_hash_code(code),
        .maker = *maker,
        .until = now + LIFE_SECONDS,
    };
    HASH_ADD(hh, codes->table, account, sizeof account, made);
}

const struct code_maker *login_codes_find(struct login_codes *codes, int64_t account,
                                          const char *code)
{
    const struct login_code *kept = code_of(codes, account);
    struct secret_hash hash = secret_hash_code(code);
    bool is_good = kept && kept->until > clock_unix_seconds(codes->clock) &&
                   sodium_memcmp(hash.bytes, kept->hash.bytes, sizeof hash.bytes) == 0;
    return is_good ? &kept->maker : NULL;
}
