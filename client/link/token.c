/* Random words that cannot be guessed. */
#include "client/link/token.h"

#include <sodium.h>

void token_generate(char token[TOKEN_SIZE])
{
    unsigned char bytes[TOKEN_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, TOKEN_SIZE, bytes, sizeof bytes);
}
