/* These secrets are random, or guarded by a limit on guesses, so a fast hash is enough. */
#include "server/accounts/secrets.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

#include "common/base/buffer.h"

enum {
    CODE_GROUP_LENGTH = 4
};

void secret_make_token(char token[SECRET_TOKEN_SIZE])
{
    unsigned char bytes[SECRET_TOKEN_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, SECRET_TOKEN_SIZE, bytes, sizeof bytes);
}

void secret_make_code(char code[SECRET_CODE_SIZE])
{
    static const char unmistakable[] = "23456789abcdefghjkmnpqrstuvwxyz";
    for (size_t index = 0; index < SECRET_CODE_SIZE - 1; index++) {
        if (index % (CODE_GROUP_LENGTH + 1) == CODE_GROUP_LENGTH)
            code[index] = '-';
        else
            code[index] = unmistakable[randombytes_uniform(sizeof unmistakable - 1)];
    }
    code[SECRET_CODE_SIZE - 1] = '\0';
}

struct secret_hash secret_hash(const char *secret)
{
    struct secret_hash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const unsigned char *)secret, strlen(secret),
                       NULL, 0);
    return hash;
}

struct secret_hash secret_hash_code(const char *code)
{
    struct buffer plain = {0};
    for (; *code; code++) {
        char lower = (char)tolower((unsigned char)*code);
        if (lower != '-' && lower != ' ')
            buffer_append(&plain, &lower, 1);
    }
    struct secret_hash hash = secret_hash(buffer_text(&plain));
    buffer_free(&plain);
    return hash;
}

bool secret_matches(const char *guess, const char *secret)
{
    struct secret_hash guessed = secret_hash(guess);
    struct secret_hash known = secret_hash(secret);
    return sodium_memcmp(guessed.bytes, known.bytes, sizeof known.bytes) == 0;
}
