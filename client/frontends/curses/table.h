/* Drawing a line of the view on one row, with its cells under those of the lines around it. */
#pragma once

#include "client/core/line.h"
#include "client/frontends/curses/canvas.h"

enum {
    TABLE_MAX_CELLS = 8, /* at each end of a row; further ones run on in the last */
    TABLE_INDENT = 2,    /* columns for each level of a line's depth */
};

/* The widths that the rows of one list or pane share. All zeroes is a table with no rows. */
struct table {
    int widths[TABLE_MAX_CELLS];      /* of the cells that have another after them */
    int last_widths[TABLE_MAX_CELLS]; /* of the cells at the far end */
    int longest_rest;                 /* how far any row goes beyond the shared widths */
};

/* Makes room for a row. Add them all before drawing any. */
void table_add(struct table *table, const struct line *line);

/* The columns that a row needs. */
int table_row_width(const struct table *table, const struct line *line);

/* Draws a row in at most `columns`. Text that does not fit is cut, so the table stays straight. */
void table_draw_row(const struct table *table, struct canvas *canvas, int x, int y, int columns,
                    const struct line *line);
