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
    SPAN_SYMBOL,    /* a sign that only decorates, such as a tick: it is never read aloud */
    SPAN_GAUGE,     /* never read aloud either, so put the figure beside it */
    SPAN_CELL,      /* what follows is the next cell of a table's row */
    SPAN_LAST_CELL, /* the same, for the cells that end the row: a price, a score, a state */
};

enum {
    SPAN_MAX_BYTES = 4096 /* longer text, which only a faulty server would send, is cut */
};

struct span {
    enum span_kind kind;
    enum style style;
    char *text;             /* SPAN_TEXT and SPAN_SYMBOL */
    int64_t value, maximum; /* SPAN_GAUGE */
};

/* All zeroes is an empty line. A line of SPAN_TEXT alone is a paragraph, and wraps. A line with
 * cells is a row of a table: the front end lines its cells up with those of the other rows in the
 * same list or pane, so never pad text with spaces. */
struct line {
    struct span *spans;
    size_t span_count;
    int depth;  /* above 0, it belongs to the nearest line before it that is less deep */
    char *look; /* a small picture that goes with it, or NULL; see common/art/art.h */
};

void line_text(struct line *line, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void line_text_list(struct line *line, enum style style, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Adds a name that may be written for the middle of a sentence, with a capital letter. */
void line_title(struct line *line, enum style style, const char *text);

void line_symbol(struct line *line, enum style style, const char *symbol);
void line_gauge(struct line *line, enum style style, int64_t value, int64_t maximum);

void line_set_look(struct line *line, const char *look);

/* Begins the next cell. The first cell begins with the line. */
void line_cell(struct line *line);

/* Begins a cell at the far end of the row, where figures line up by their last digit. */
void line_last_cell(struct line *line);

/* The line's text without its decoration. The caller frees it. */
MUST_USE char *line_words(const struct line *line);

/* Frees the spans and leaves the line empty. */
void line_clear(struct line *line);

/* The style of an element, by its content id; STYLE_NORMAL for one without a colour, or NULL. */
enum style style_of_element(const char *element);
