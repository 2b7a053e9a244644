/* Which characters may reach a terminal, and what stands in for them where there is only ASCII. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Reads the next character of UTF-8 text and moves past it. Returns 0 at the end. Invalid bytes,
 * control codes and marks that reorder text come back as U+FFFD. */
uint32_t glyph_next(const char **text);

/* A printable ASCII character for any other: a look-alike for the game's symbols, the bare letter
 * for an accented one, else '?'. */
char glyph_ascii(uint32_t character);
