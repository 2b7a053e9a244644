/* Lines as rows of a table. */
#include "client/frontends/curses/table.h"

#include "client/frontends/curses/theme.h"

enum {
    CELL_GAP = 2,
    LAST_CELL_GAP = 1,
    GAUGE_COLUMNS = 10,
    EMPTY_GAUGE_COLOUR = 241,
    /* On a wide terminal the last cells stop here, within sight of the start of their row. */
    READING_WIDTH = 78,
};

/* Some of a line's spans. */
struct row_cell {
    const struct span *spans;
    size_t span_count;
    int width;
};

struct row {
    struct row_cell cells[TABLE_MAX_CELLS], last_cells[TABLE_MAX_CELLS];
    int cell_count, last_count;
};

static int larger(int left, int right)
{
    return left > right ? left : right;
}

static int smaller(int left, int right)
{
    return left < right ? left : right;
}

static int span_width(const struct span *span)
{
    return span->kind == SPAN_GAUGE ? GAUGE_COLUMNS : span->text ? canvas_measure(span->text) : 0;
}

static struct row split(const struct line *line)
{
    struct row row = {.cells = {{line->spans, 0, line->depth * TABLE_INDENT}}, .cell_count = 1};
    struct row_cell *cell = &row.cells[0];
    for (size_t i = 0; i < line->span_count; i++) {
        const struct span *span = &line->spans[i];
        if (span->kind == SPAN_LAST_CELL && row.last_count < TABLE_MAX_CELLS) {
            cell = &row.last_cells[row.last_count++];
            cell->spans = span;
        } else if (span->kind == SPAN_CELL && row.last_count == 0 &&
                   row.cell_count < TABLE_MAX_CELLS) {
            cell = &row.cells[row.cell_count++];
            cell->spans = span;
        }
        cell->span_count++;
        cell->width += span_width(span);
    }
    return row;
}

/* The first of the last cells takes only what it needs, and leaves the rest to the text before. */
static int last_cell_width(const struct table *table, const struct row *row, int index)
{
    return index == 0 ? row->last_cells[0].width : table->last_widths[index];
}

static int last_cells_width(const struct table *table, const struct row *row)
{
    int width = 0;
    for (int i = 0; i < row->last_count; i++)
        width += LAST_CELL_GAP + last_cell_width(table, row, i);
    return width;
}

void table_add(struct table *table, const struct line *line)
{
    struct row row = split(line);
    for (int i = 0; i + 1 < row.cell_count; i++)
        table->widths[i] = larger(table->widths[i], row.cells[i].width + CELL_GAP);
    for (int i = 0; i < row.last_count; i++)
        table->last_widths[i] = larger(table->last_widths[i], row.last_cells[i].width);
    if (row.cell_count > 1) {
        int rest = row.cells[row.cell_count - 1].width + last_cells_width(table, &row);
        table->longest_rest = larger(table->longest_rest, rest);
    }
}

int table_row_width(const struct table *table, const struct line *line)
{
    struct row row = split(line);
    int width = row.cells[row.cell_count - 1].width + last_cells_width(table, &row);
    for (int i = 0; i + 1 < row.cell_count; i++)
        width += table->widths[i];
    return width + (row.last_count > 0);
}

/* Where the table is too wide, its gaps close first. Then the widest cell gives way, down to a
 * third of the room. */
static struct table fit(struct table table, int columns)
{
    int excess = table.longest_rest - columns;
    for (int i = 0; i < TABLE_MAX_CELLS; i++)
        excess += table.widths[i];
    for (int i = 0; i < TABLE_MAX_CELLS && excess > 0; i++) {
        if (table.widths[i] > 0) {
            table.widths[i]--;
            excess--;
        }
    }
    for (; excess > 0; excess--) {
        int *widest = &table.widths[0];
        for (int i = 0; i < TABLE_MAX_CELLS; i++)
            widest = table.widths[i] > *widest ? &table.widths[i] : widest;
        if (*widest <= columns / 3)
            break;
        --*widest;
    }
    return table;
}

/* A gauge looks empty only at 0, and full only at its maximum. */
static void draw_gauge(struct canvas *canvas, struct rect area, const struct span *gauge)
{
    canvas_fill(canvas, area, (struct ink){EMPTY_GAUGE_COLOUR, INK_KEEP, 0}, "░");
    if (gauge->value <= 0 || area.width <= 0)
        return;
    if (gauge->value < gauge->maximum)
        area.width = larger(1, (int)((double)gauge->value / (double)gauge->maximum * area.width));
    canvas_fill(canvas, area, theme_ink(gauge->style), "█");
}

static void draw_cell(struct canvas *canvas, int x, int y, int end, const struct row_cell *cell)
{
    for (size_t i = 0; i < cell->span_count; i++) {
        const struct span *span = &cell->spans[i];
        if (span->kind == SPAN_GAUGE)
            draw_gauge(canvas, (struct rect){x, y, smaller(GAUGE_COLUMNS, end - x), 1}, span);
        else if (span->text != NULL)
            canvas_text(canvas, x, y, end - x, theme_ink(span->style), span->text);
        x += span_width(span);
    }
}

void table_draw_row(const struct table *table, struct canvas *canvas, int x, int y, int columns,
                    const struct line *line)
{
    if (line->span_count == 1 && line->spans[0].kind == SPAN_GAUGE) {
        draw_gauge(canvas, (struct rect){x, y, columns, 1}, &line->spans[0]);
        return;
    }
    struct row row = split(line);
    struct table fitted = fit(*table, columns);
    int end = x + smaller(columns, larger(READING_WIDTH, table_row_width(table, line)));
    for (int i = row.last_count - 1; i >= 0; i--) {
        draw_cell(canvas, larger(x, end - row.last_cells[i].width), y, end, &row.last_cells[i]);
        end -= last_cell_width(table, &row, i) + LAST_CELL_GAP;
    }
    for (int i = 0; i < row.cell_count; i++) {
        int limit = i + 1 < row.cell_count ? smaller(end, x + fitted.widths[i] - 1) : end;
        draw_cell(canvas, x + (i == 0 ? line->depth * TABLE_INDENT : 0), y, limit, &row.cells[i]);
        x += fitted.widths[i];
    }
}
