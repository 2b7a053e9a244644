/* Which characters may reach a terminal, and what stands in for them where there is only ASCII. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Reads the next character of UTF-8 text and moves past it. Returns 0 at the end. Invalid bytes,
 * control codes and marks that reorder text come back as U+FFFD. */
uint32_t glyph_next(const char **text);

/* The columns that a character from glyph_next takes: 0, 1 or 2. */
int glyph_columns(uint32_t character);

/* A printable ASCII character for any other: a look-alike for the game's symbols, the bare letter
 * for an accented one, else '?'. */
char glyph_ascii(uint32_t character);

/* Whether the user's locale shows more than ASCII. */
bool glyph_locale_is_utf8(void);
