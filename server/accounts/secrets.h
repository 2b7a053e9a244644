/* Random secrets, and the hashes that are kept in their place. */
#pragma once

#include "server/store/accounts.h"

enum {
    SECRET_TOKEN_SIZE = 64 + 1,
    SECRET_CODE_SIZE = 14 + 1,
    SECRET_SHORT_CODE_SIZE = 9 + 1,
};

/* 256 random bits in hexadecimal, for programs. */
void secret_make_token(char token[SECRET_TOKEN_SIZE]);

/* A code such as "k7mq-2xdf-9hrw" (59 random bits), for people to read out and type. */
void secret_make_code(char code[SECRET_CODE_SIZE]);

/* A code such as "k7mq-2xdf" (39 random bits), for a secret that lasts only minutes. */
void secret_make_short_code(char code[SECRET_SHORT_CODE_SIZE]);

/* A code like secret_make_code's, which is always the same for the same secret. */
void secret_derive_code(const char *secret, char code[SECRET_CODE_SIZE]);

struct secret_hash secret_hash(const char *secret);

/* A hash that stands for another only together with `place`. No text has it as its secret_hash. */
struct secret_hash secret_hash_within(const char *place, const struct secret_hash *hash);

/* The same as secret_hash for every way of typing a code: in any case, with or without dashes and
 * spaces. */
struct secret_hash secret_hash_code(const char *code);

/* Compares in constant time. Spaces around either are a slip, and do not count. */
bool secret_matches(const char *guess, const char *secret);
