/* Random words that cannot be guessed: login tokens, and the keys of requests. */
#pragma once

enum {
    TOKEN_SIZE = 64 + 1
};

/* Writes 256 random bits in hexadecimal. */
void token_generate(char token[TOKEN_SIZE]);
