/* UTF-8 text: checking, measuring, and making other people's words safe to show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/base/problem.h"

enum {
    NAME_MAX_CHARACTERS = 16,
    NAME_SIZE = NAME_MAX_CHARACTERS * 4 + 1, /* bytes that hold any name and its closing zero */
};

/* The length of the longest prefix that is valid UTF-8. */
size_t text_valid_length(const char *text, size_t length);

/*
 * Reads one character at `*cursor` and steps over it. Returns 0 at the end of the text, and U+FFFD
 * for each byte that is not UTF-8.
 */
int32_t text_next(const char **cursor);

/* Appends one character. */
void text_append_character(struct buffer *buffer, int32_t character);

/* False for what could command a terminal or reorder a line: controls and direction overrides. */
bool text_character_is_safe(int32_t character);

/* Terminal columns: 0, 1 or 2. */
int text_character_width(int32_t character);

size_t text_count_characters(const char *text);
size_t text_width(const char *text);

/* The bytes of the longest prefix that fits in `columns`. */
size_t text_fit(const char *text, size_t columns);

/* Copies what fits of `text` into `size` bytes, never cutting a character. True if all fitted. */
bool text_copy(char *destination, size_t size, const char *text);

/* Overwrites each byte of an unsafe or invalid character with '?'. Newlines are unsafe too. */
void text_sanitise(char *text);

/* A copy without the spaces around it, of any script or width. The caller frees it. */
MUST_USE char *text_trim(const char *text);

/*
 * A line typed by a player, as it is kept: composed (NFC), trimmed, with single spaces. Fails when
 * it is empty, has more than `max_characters`, does not fit `size` bytes, or holds an unsafe
 * character. The problem begins with `what`, such as "A message".
 */
MUST_USE bool text_normalise_line(const char *text, const char *what, size_t max_characters,
                                  char *line, size_t size, struct problem *problem);

/* text_normalise_line for a name in any script, which may also hold nothing invisible. */
MUST_USE bool text_normalise_name(const char *text, char name[NAME_SIZE], struct problem *problem);

/* True for a character that leaves no ink of its own, such as a space, a joiner or a filler. */
bool text_character_is_blank(int32_t character);

/*
 * Fails if a newly chosen name would show as nothing. Stored names are not held to this, so that
 * they all still open.
 */
MUST_USE bool text_check_not_blank(const char *name, struct problem *problem);

/* The form in which names are compared, so that "Ada" and "ａｄａ" are one. The caller frees it. */
MUST_USE char *text_fold(const char *text);

/*
 * Turns a file as an editor saved it into plain UTF-8, in place: drops a byte-order mark and
 * converts UTF-16. Fails, naming the line, on any other encoding.
 */
MUST_USE bool text_decode_file(struct buffer *contents, struct problem *problem);

/* Reads all of `text` as a decimal integer from `min` to `max`. */
MUST_USE bool text_to_integer(const char *text, int64_t min, int64_t max, int64_t *value);

/* Any text as one harmless part of a path. Different texts stay different. The caller frees it. */
MUST_USE char *text_escape_for_path(const char *text);
