/* A line of styled text: what every label and pane is made of.
 *
 * Text is UTF-8. Write the symbols that glyphs.c lists as they are: each has an ASCII stand-in of
 * the same width. Control codes and invalid bytes are replaced on output, so text from other
 * players needs no cleaning first. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"

/* What a piece of text means. The theme decides how that looks. */
enum style {
    STYLE_NORMAL,
    STYLE_STRONG,
    STYLE_DIM,
    STYLE_TITLE,
    STYLE_ACCENT,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
    STYLE_GOLD,
    STYLE_HP,
    STYLE_MP,
    STYLE_XP,
    STYLE_JP,
    STYLE_ALLY,
    STYLE_ENEMY,
    STYLE_FIRE,
    STYLE_ICE,
    STYLE_WIND,
    STYLE_EARTH,
};

enum span_kind {
    SPAN_TEXT,
    SPAN_ART,    /* text that only decorates: plain output leaves it out */
    SPAN_BAR,    /* a gauge: plain output leaves it out, so put the figure beside it */
    SPAN_COLUMN, /* what follows starts at a column */
    SPAN_RIGHT,  /* what follows is set against the right edge */
};

enum {
    SPAN_MAX_BYTES = 4096 /* longer text, which only a faulty server would send, is cut */
};

struct span {
    enum span_kind kind;
    enum style style;
    char *text;  /* SPAN_TEXT, SPAN_ART */
    int columns; /* SPAN_BAR: its width. SPAN_COLUMN: the column */
    int filled;  /* SPAN_BAR: how many of its columns are full */
};

/* All zeroes is an empty line. In a pane, a line of SPAN_TEXT alone wraps; others are cut. */
struct line {
    struct span *spans;
    size_t span_count;
};

void line_text(struct line *line, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void line_text_list(struct line *line, enum style style, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Adds a name that may be written for the middle of a sentence, with a capital letter. */
void line_title(struct line *line, enum style style, const char *text);

/* Adds decoration, such as a row of a portrait. */
void line_art(struct line *line, enum style style, const char *text);

/* Adds a gauge `columns` wide. It is empty only at 0, and full only at `maximum`. */
void line_bar(struct line *line, enum style style, int64_t value, int64_t maximum, int columns);

/* Moves to a column, counted from 0. Text that ran past it is cut, so tables stay straight. */
void line_column(struct line *line, int column);

/* Sets the rest of the line against the right edge. */
void line_right(struct line *line);

/* The line's text without its decoration. The caller frees it. */
MUST_USE char *line_words(const struct line *line);

/* Frees the spans and leaves the line empty. */
void line_clear(struct line *line);

/* The style of an element, by its content id; STYLE_NORMAL for one without a colour, or NULL. */
enum style style_of_element(const char *element);
