/* The pieces that every screen is drawn from: styled lines, titled boxes, the top and bottom
 * lines. */
#pragma once

#include <stddef.h>

#include "client/core/view.h"
#include "client/frontends/curses/canvas.h"

/* Whether a line is a paragraph, and not a row of a table. */
bool widget_wraps(const struct line *line);

/* The columns that a line needs. */
int widget_line_width(const struct line *line);

/* Draws a line in at most `columns`. */
void widget_line(struct canvas *canvas, int x, int y, int columns, const struct line *line);

/* Draws a line from the top of an area, broken at spaces if it is a paragraph. Returns the rows
 * that it needs, which may be more than the area has. With a NULL canvas it only measures. */
int widget_paragraph(struct canvas *canvas, struct rect area, const struct line *line);

/* Draws a frame with a title (may be NULL), and returns the area inside it. */
struct rect widget_box(struct canvas *canvas, struct rect area, const struct line *title,
                       bool focused);

/* The columns that a box has for its title. */
int widget_title_room(struct rect box);

/* Draws a pane of a view in a box. Of a log that does not fit it shows the end. In parts.c. */
void widget_pane(struct canvas *canvas, struct rect area, const struct pane *pane);

/* Draws the top line of the canvas. */
void widget_header(struct canvas *canvas, const struct line *title, const struct line *status);

/* Draws the key that the player presses for one of the game's keys. */
void widget_key(struct canvas *canvas, int x, int y, struct ink ink, int key);

struct key_hint {
    const char *key;   /* "Enter" */
    const char *label; /* "cast" */
};

/* Draws the bottom line of the canvas. When they do not all fit, the last hint is kept and those
 * before it are dropped. If `areas` is not NULL, it receives where each hint is, for the mouse. */
void widget_key_line(struct canvas *canvas, const struct key_hint *hints, size_t count,
                     struct rect *areas);

/* Draws a titled line across a box. */
void widget_divider(struct canvas *canvas, struct rect box, int y, const struct line *title);
