/* A grid of coloured cells to draw on. It knows nothing of curses: the terminal is given the
 * finished grid, and reduces its colours and symbols to what it can show.
 *
 * All drawing is clipped to the canvas, and no text can become a control code. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "client/core/keymap.h"

/* As a colour: leave the cell's background as it is, or use the theme's text colour. */
#define INK_KEEP 0

enum {
    INK_BOLD = 1,
    INK_DIM = 2,
    INK_REVERSE = 4,
    INK_UNDERLINE = 8,
};

/* Added to 0xRRGGBB, it makes a colour of the art, which no theme changes. */
#define INK_RGB 0x1000000U

/* Colours are xterm's numbers 16 to 255, INK_RGB ones, or INK_KEEP. With 8 colours they become the
 * nearest hue (dark backgrounds black), and with none only the attributes remain. */
struct ink {
    uint32_t foreground;
    uint32_t background;
    uint8_t attributes;
};

struct rect {
    int x, y, width, height;
};

static inline int least(int left, int right)
{
    return left < right ? left : right;
}

static inline int most(int left, int right)
{
    return left > right ? left : right;
}

/* A character and the combining marks that it can carry. */
#define CELL_CODEPOINTS 5

struct cell {
    uint32_t codepoints[CELL_CODEPOINTS]; /* all 0 in the right half of a wide character */
    struct ink ink;
};

struct canvas {
    int width, height;
    int colours; /* what the terminal has: 256 or more, 8 or 0 */
    bool has_true_colour;
    bool ascii;           /* symbols will be shown as their stand-ins (client/core/glyphs.h) */
    int caret_x, caret_y; /* where the terminal's cursor shows; x is -1 to hide it */
    struct keymap keymap; /* for showing a key as the player has bound it */
    struct art *art;      /* NULL where half blocks cannot be shown in colour */
    int portrait_rows;    /* 0 where there is no art, or no room for it */
    struct cell *cells;
};

/* Sets the size, and blanks every cell. All zeroes is a canvas with no cells. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* The cell at a place, or NULL outside the canvas. Its ink may be changed freely. */
struct cell *canvas_cell(const struct canvas *canvas, int x, int y);

/* Draws UTF-8 text in at most `columns`, ending in an ellipsis if it is cut. Returns the columns
 * used. */
int canvas_text(struct canvas *canvas, int x, int y, int columns, struct ink ink, const char *text);

/* The columns that a character from glyph_next takes: 0, 1 or 2. */
int canvas_columns(uint32_t character);

/* The columns that canvas_text needs for all of the text. */
int canvas_measure(const char *text);

/* Fills an area with one symbol, such as " ". */
void canvas_fill(struct canvas *canvas, struct rect area, struct ink ink, const char *symbol);

/* Draws a frame on the edge of an area, and blanks its inside. */
void canvas_box(struct canvas *canvas, struct rect area, struct ink ink);

bool rect_contains(struct rect area, int x, int y);
