/* These secrets are random, or guarded by a limit on guesses, so a fast hash is enough. */
#include "server/accounts/secrets.h"

#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/text.h"

enum {
    CODE_GROUP_LENGTH = 4
};

void secret_make_token(char token[SECRET_TOKEN_SIZE])
{
    unsigned char bytes[SECRET_TOKEN_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, SECRET_TOKEN_SIZE, bytes, sizeof bytes);
}

/* Fills `code` with one letter for each of the random numbers, and a dash between groups. */
static void spell_code(const uint32_t numbers[SECRET_CODE_SIZE], char *code, size_t size)
{
    static const char unmistakable[] = "23456789abcdefghjkmnpqrstuvwxyz";
    for (size_t index = 0; index < size - 1; index++)
        if (index % (CODE_GROUP_LENGTH + 1) == CODE_GROUP_LENGTH)
            code[index] = '-';
        else
            code[index] = unmistakable[numbers[index] % (sizeof unmistakable - 1)];
    code[size - 1] = '\0';
}

static void make_code(char *code, size_t size)
{
    uint32_t numbers[SECRET_CODE_SIZE];
    randombytes_buf(numbers, sizeof numbers);
    spell_code(numbers, code, size);
}

void secret_make_code(char code[SECRET_CODE_SIZE])
{
    make_code(code, SECRET_CODE_SIZE);
}

void secret_make_short_code(char code[SECRET_SHORT_CODE_SIZE])
{
    make_code(code, SECRET_SHORT_CODE_SIZE);
}

void secret_derive_code(const char *secret, char code[SECRET_CODE_SIZE])
{
    struct secret_hash seed = secret_hash(secret);
    uint32_t numbers[SECRET_CODE_SIZE];
    randombytes_buf_deterministic(numbers, sizeof numbers, seed.bytes);
    spell_code(numbers, code, SECRET_CODE_SIZE);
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
    char *trimmed = text_trim(code);
    for (const char *letter = trimmed; *letter; letter++) {
        char lower = (char)tolower((unsigned char)*letter);
        if (lower != '-' && lower != ' ')
            buffer_append(&plain, &lower, 1);
    }
    struct secret_hash hash = secret_hash(buffer_text(&plain));
    buffer_free(&plain);
    free(trimmed);
    return hash;
}

static struct secret_hash hash_trimmed(const char *secret)
{
    char *trimmed = text_trim(secret);
    struct secret_hash hash = secret_hash(trimmed[0] ? trimmed : secret);
    free(trimmed);
    return hash;
}

bool secret_matches(const char *guess, const char *secret)
{
    struct secret_hash guessed = hash_trimmed(guess);
    struct secret_hash known = hash_trimmed(secret);
    return sodium_memcmp(guessed.bytes, known.bytes, sizeof known.bytes) == 0;
}

struct secret_hash secret_hash_within(const char *place, const struct secret_hash *hash)
{
    struct secret_hash within;
    crypto_generichash(within.bytes, sizeof within.bytes, (const unsigned char *)place,
                       strlen(place), hash->bytes, sizeof hash->bytes);
    return within;
}
