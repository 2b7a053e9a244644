/* Drawing a view on a canvas, in each of the layouts. Private to this folder. */
#pragma once

#include "client/core/view.h"
#include "client/frontends/curses/board_layout.h"
#include "client/frontends/curses/editor.h"

enum {
    MAX_TABS = 12,
    MAX_HINTS = 24,
};

/* What lasts from one drawing of a screen to the next, and where things were put, for the mouse. */
struct frame {
    struct editor editor;
    bool editing;
    size_t first_row; /* of the list, at its top edge */
    int scroll;       /* the lines by which panes that are too long have been moved */
    int max_scroll;
    struct rect list;
    struct rect tabs[MAX_TABS];
    struct rect hints[MAX_HINTS];
    struct input hint_inputs[MAX_HINTS]; /* what a click on each stands for */
    size_t hint_count;
    struct board_layout board;
};

struct drawing {
    struct canvas *canvas;
    const struct view *view;
    size_t cursor;
    struct frame *frame;
};

/* Draws the whole view. In layout.c. */
void layout_view(const struct drawing *drawing);

/* Draws the boxes of LAYOUT_COLUMNS in an area. In columns.c. */
void layout_columns(const struct drawing *drawing, struct rect area);

/* The rest are in parts.c. */

/* Draws a pane's lines, scrolled if they do not fit. Returns whether some are hidden. */
bool part_pane(const struct drawing *drawing, const struct pane *pane, struct rect area);

/* The rows that the list, or the box, needs. */
int part_list_height(const struct view *view);

/* The columns that the list's widest label needs. */
int part_list_width(const struct view *view);

/* Draws the list around its cursor, or the field. */
void part_list(const struct drawing *drawing, struct rect area);

/* Draws the tabs on the second line. */
void part_tabs(const struct drawing *drawing);

/* Draws the bottom line. */
void part_keys(const struct drawing *drawing);

/* Draws a message over the rows just above the bottom line. */
void part_notice(struct canvas *canvas, enum style style, const char *text);
