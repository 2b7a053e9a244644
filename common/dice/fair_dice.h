/*
 * Dice that anyone can check. The host publishes the hash of a secret, the players then give their
 * nonces, and the secret is revealed at the end:
 *
 *     hash   = SHA-256(secret)
 *     key    = SHA-256(secret, then each nonce followed by a zero byte)
 *     roll n = the first 8 bytes of SHA-256(key, n as 8 bytes), modulo the sides
 *
 * Numbers are big-endian, and n counts a battle's rolls from 0.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/rules/battle/dice.h"

enum {
    DICE_SECRET_BYTES = 32,
    DICE_HEX_SIZE = 2 * DICE_SECRET_BYTES + 1, /* a secret or a hash in hex, and the closing zero */
};

struct dice_secret {
    uint8_t bytes[DICE_SECRET_BYTES];
};

/* A new secret from the system's random source. */
struct dice_secret dice_secret_create(void);

/* The nth secret of a series that anyone with the seed can foresee, for tests. */
struct dice_secret dice_secret_derive(uint64_t seed, uint64_t number);

void dice_secret_hash(const struct dice_secret *secret, char hex[DICE_HEX_SIZE]);
void dice_secret_encode(const struct dice_secret *secret, char hex[DICE_HEX_SIZE]);
MUST_USE bool dice_secret_decode(const char *hex, struct dice_secret *secret);

struct fair_dice {
    uint8_t key[DICE_SECRET_BYTES];
    uint64_t rolls; /* so far; to go on with a battle, set it from the last record */
};

struct fair_dice fair_dice_create(const struct dice_secret *secret, const char *const *nonces,
                                  size_t nonce_count);

/* The dice to hand to the rules. They advance `fair`, which must outlive them. */
struct dice fair_dice_use(struct fair_dice *fair);
