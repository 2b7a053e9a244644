/* A grid of coloured cells to draw on. */
#include "client/frontends/curses/canvas.h"

#include <stdlib.h>
#include <wchar.h>

#include "client/core/glyphs.h"
#include "client/frontends/curses/theme.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    ELLIPSIS = 0x2026
};

void canvas_reset(struct canvas *canvas, int width, int height)
{
    size_t count = (size_t)width * (size_t)height;
    canvas->cells = memory_resize_array(canvas->cells, count + 1, sizeof *canvas->cells);
    canvas->width = width;
    canvas->height = height;
    canvas->caret_x = canvas->caret_y = -1;
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (struct cell){{' '}, {THEME_TEXT, THEME_BACKGROUND, 0}};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct cell *canvas_cell(const struct canvas *canvas, int x, int y)
{
    if (!rect_contains((struct rect){0, 0, canvas->width, canvas->height}, x, y))
        return NULL;
    return &canvas->cells[(size_t)y * (size_t)canvas->width + (size_t)x];
}

/* ncurses places characters by the C library's widths, so those decide wherever it has one. */
int canvas_columns(uint32_t character)
{
    int columns = wcwidth((wchar_t)character);
    return columns >= 0 ? columns : text_character_width((int32_t)character);
}

static bool is_right_half(const struct cell *cell)
{
    return cell != NULL && cell->codepoints[0] == 0;
}

/* Drawing over half of a wide character blanks its other half. */
static void set_cell(struct canvas *canvas, int x, int y, struct ink ink, uint32_t character)
{
    struct cell *cell = canvas_cell(canvas, x, y);
    if (is_right_half(cell))
        cell[-1] = (struct cell){{' '}, cell[-1].ink};
    if (is_right_half(canvas_cell(canvas, x + 1, y)))
        cell[1].codepoints[0] = ' ';
    if (ink.foreground == INK_KEEP)
        ink.foreground = THEME_TEXT;
    if (ink.background == INK_KEEP)
        ink.background = cell->ink.background;
    *cell = (struct cell){{character}, ink};
}

/* Returns the character's cell, or NULL when it is not wholly on the canvas. */
static struct cell *put(struct canvas *canvas, int x, int y, struct ink ink, uint32_t character)
{
    int last_x = x + canvas_columns(character) - 1;
    if (canvas_cell(canvas, x, y) == NULL || canvas_cell(canvas, last_x, y) == NULL)
        return NULL;
    set_cell(canvas, x, y, ink, character);
    if (last_x > x)
        set_cell(canvas, last_x, y, ink, 0);
    return canvas_cell(canvas, x, y);
}

static void add_mark(struct cell *cell, uint32_t mark)
{
    for (size_t i = 1; cell != NULL && i < CELL_CODEPOINTS; i++) {
        if (cell->codepoints[i] == 0) {
            cell->codepoints[i] = mark;
            return;
        }
    }
}

int canvas_text(struct canvas *canvas, int x, int y, int columns, struct ink ink, const char *text)
{
    if (columns <= 0)
        return 0;
    bool cut = canvas_measure(text) > columns;
    int room = cut ? columns - 1 : columns;
    int used = 0;
    struct cell *last = NULL;
    for (uint32_t character = glyph_next(&text); character != 0; character = glyph_next(&text)) {
        int width = canvas_columns(character);
        if (used + width > room)
            break;
        if (width == 0)
            add_mark(last, character);
        else
            last = put(canvas, x + used, y, ink, character);
        used += width;
    }
    if (cut)
        put(canvas, x + used++, y, ink, ELLIPSIS);
    return used;
}

int canvas_measure(const char *text)
{
    int columns = 0;
    for (uint32_t character = glyph_next(&text); character != 0; character = glyph_next(&text))
        columns += canvas_columns(character);
    return columns;
}

void canvas_fill(struct canvas *canvas, struct rect area, struct ink ink, const char *symbol)
{
    uint32_t character = glyph_next(&symbol);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            put(canvas, x, y, ink, character);
}

void canvas_box(struct canvas *canvas, struct rect area, struct ink ink)
{
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, (struct ink){.background = ink.background}, " ");
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, ink, "─");
    canvas_fill(canvas, (struct rect){area.x, bottom, area.width, 1}, ink, "─");
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, ink, "│");
    canvas_fill(canvas, (struct rect){right, area.y, 1, area.height}, ink, "│");
    canvas_text(canvas, area.x, area.y, 1, ink, "┌");
    canvas_text(canvas, right, area.y, 1, ink, "┐");
    canvas_text(canvas, area.x, bottom, 1, ink, "└");
    canvas_text(canvas, right, bottom, 1, ink, "┘");
}

bool rect_contains(struct rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
