/* The dice that anyone can check, over libsodium's SHA-256. */
#include "common/dice/fair_dice.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(DICE_SECRET_BYTES == crypto_hash_sha256_BYTES, "a key and a hash are this size too");

enum {
    NUMBER_BYTES = sizeof(uint64_t)
};

static void put_number(uint8_t bytes[NUMBER_BYTES], uint64_t number)
{
    for (size_t index = 0; index < NUMBER_BYTES; index++)
        bytes[NUMBER_BYTES - 1 - index] = (uint8_t)(number >> (8 * index));
}

struct dice_secret dice_secret_derive(uint64_t seed, uint64_t number)
{
    uint8_t message[2 * NUMBER_BYTES];
    put_number(message, seed);
    put_number(message + NUMBER_BYTES, number);
    struct dice_secret secret;
    crypto_hash_sha256(secret.bytes, message, sizeof message);
    return secret;
}

struct dice_secret dice_secret_create(void)
{
    if (sodium_init() < 0)
        abort(); /* no source of randomness, so no fair battle */
    struct dice_secret secret;
    randombytes_buf(secret.bytes, sizeof secret.bytes);
    return secret;
}

void dice_secret_hash(const struct dice_secret *secret, char hex[DICE_HEX_SIZE])
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, secret->bytes, sizeof secret->bytes);
    sodium_bin2hex(hex, DICE_HEX_SIZE, hash, sizeof hash);
}

void dice_secret_encode(const struct dice_secret *secret, char hex[DICE_HEX_SIZE])
{
    sodium_bin2hex(hex, DICE_HEX_SIZE, secret->bytes, sizeof secret->bytes);
}

bool dice_secret_decode(const char *hex, struct dice_secret *secret)
{
    size_t length = 0;
    return sodium_hex2bin(secret->bytes, sizeof secret->bytes, hex, strlen(hex), NULL, &length,
                          NULL) == 0 &&
           length == sizeof secret->bytes;
}

struct fair_dice fair_dice_create(const struct dice_secret *secret, const char *const *nonces,
                                  size_t nonce_count)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, secret->bytes, sizeof secret->bytes);
    for (size_t index = 0; index < nonce_count; index++) {
        crypto_hash_sha256_update(&state, (const uint8_t *)nonces[index],
                                  strlen(nonces[index]) + 1);
    }
    struct fair_dice fair = {.rolls = 0};
    crypto_hash_sha256_final(&state, fair.key);
    return fair;
}

/* With 64 bits and at most 100 sides, the bias of the modulo is under one part in 10^17. */
static int roll(void *context, enum roll_kind kind, int sides)
{
    (void)kind;
    struct fair_dice *fair = context;
    uint8_t message[sizeof fair->key + NUMBER_BYTES];
    memcpy(message, fair->key, sizeof fair->key);
    put_number(message + sizeof fair->key, fair->rolls++);

    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, message, sizeof message);
    uint64_t number = 0;
    for (size_t index = 0; index < NUMBER_BYTES; index++)
        number = number << 8 | hash[index];
    return (int)(number % (uint64_t)sides);
}

struct dice fair_dice_use(struct fair_dice *fair)
{
    return (struct dice){roll, fair};
}
