/* Drawing a whole view: what goes around the boxes, and the poster and dialog layouts. */
#include "client/frontends/curses/layout.h"

#include "client/frontends/curses/battle.h"
#include "client/frontends/curses/board_keys.h"
#include "client/frontends/curses/dungeon.h"
#include "client/frontends/curses/pane.h"
#include "client/frontends/curses/qr.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"

enum {
    POSTER_WIDTH = 76,
    POSTER_LIST_MIN_WIDTH = 40,
    POSTER_LIST_MIN_ROWS = 3,
    POSTER_FOOT_ROWS = 2, /* kept for PLACE_BOTTOM, so that nothing jumps as the cursor moves */
    DIALOG_WIDTH = 68,
    DIALOG_LIST_MIN_ROWS = 6,
    FADED_COLOUR = 241,
    CELLS_PER_SPARK = 61,
};

static int clamp(int value, int low, int high)
{
    return value > high ? high : value < low ? low : value;
}

/* Posters and dialogs know two places: PLACE_BOTTOM is under the list, and any other above it. */
static int panes_height(const struct drawing *drawing, bool under_list, int width)
{
    const struct view *view = drawing->view;
    int height = 0;
    for (size_t i = 0; i < view->pane_count; i++) {
        const struct pane *pane = view->panes[i];
        if ((pane->place == PLACE_BOTTOM) == under_list) {
            height += (height > 0) + (pane->title.span_count > 0) +
                      pane_height(drawing->canvas, pane, width);
        }
    }
    return height;
}

static void draw_panes(const struct drawing *drawing, bool under_list, struct rect area)
{
    int bottom = area.y + area.height;
    for (size_t i = 0; i < drawing->view->pane_count && area.y < bottom; i++) {
        const struct pane *pane = drawing->view->panes[i];
        if ((pane->place == PLACE_BOTTOM) != under_list)
            continue;
        if (pane->title.span_count > 0)
            widget_line(drawing->canvas, area.x, area.y++, area.width, &pane->title);
        area.height = bottom - area.y;
        part_pane(drawing, pane, area);
        area.y += pane_height(drawing->canvas, pane, area.width) + 1;
    }
}

/* Scatters sparks from the forge around the poster, always in the same places. */
static void draw_sparks(struct canvas *canvas, struct rect poster)
{
    static const char *const sparks[] = {"·", "·", "·", "✦", "+"};
    static const uint8_t colours[] = {60, 67, 97, 137, 73, 240};
    for (int y = 1; y < canvas->height - 1; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint32_t noise = ((uint32_t)x * 73856093U ^ (uint32_t)y * 19349663U) * 2654435761U >> 8;
            if (noise % CELLS_PER_SPARK == 0 && !rect_contains(poster, x, y)) {
                struct ink ink = {colours[noise % COUNT_OF(colours)], INK_KEEP, 0};
                canvas_text(canvas, x, y, 1, ink, sparks[noise % COUNT_OF(sparks)]);
            }
        }
    }
}

static int poster_list_width(const struct view *view)
{
    const int frame_cursor_and_key = 8;
    return clamp(part_list_width(view) + frame_cursor_and_key, POSTER_LIST_MIN_WIDTH, POSTER_WIDTH);
}

static void draw_poster(const struct drawing *drawing, struct rect area)
{
    const struct view *view = drawing->view;
    int full_width = clamp(drawing->canvas->portrait_rows * 9, POSTER_WIDTH, area.width);
    int rows = part_list_height(view);
    int frame = rows > 0 ? 2 : 0;
    int foot = panes_height(drawing, true, full_width);
    foot = foot > 0 ? clamp(foot, POSTER_FOOT_ROWS, area.height / 4) : 0;
    int room = area.height - foot - frame;
    int head = clamp(panes_height(drawing, false, full_width), 0,
                     room - clamp(rows, 0, POSTER_LIST_MIN_ROWS));
    rows = clamp(rows, 0, room - head);
    int gap = head + rows < room ? 1 : 0;
    int height = head + gap + rows + frame + foot;

    int x = (area.width - full_width) / 2;
    int y = area.y + (area.height - height) / 2;
    draw_sparks(drawing->canvas, (struct rect){x - 2, y - 1, full_width + 4, height + 2});
    draw_panes(drawing, false, (struct rect){x, y, full_width, head});
    y += head + gap;
    if (frame > 0) {
        int width = poster_list_width(view);
        struct rect box = {(area.width - width) / 2, y, width, rows + frame};
        part_list(drawing, widget_box(drawing->canvas, box, &view->list_title, true));
    }
    draw_panes(drawing, true, (struct rect){x, y + rows + frame, full_width, foot});
}

/* The art keeps a quarter of its brightness. */
static uint32_t faded(uint32_t colour, uint32_t plain)
{
    return colour >= INK_RGB ? INK_RGB + (colour >> 2 & 0x3f3f3f) + 0x101010 : plain;
}

static void fade(struct canvas *canvas)
{
    uint8_t attributes = canvas->colours == 256 ? 0 : INK_DIM;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct ink *ink = &canvas_cell(canvas, x, y)->ink;
            *ink = (struct ink){faded(ink->foreground, FADED_COLOUR),
                                faded(ink->background, THEME_BACKGROUND), attributes};
        }
    }
    canvas->caret_x = -1;
}

static void draw_dialog(const struct drawing *drawing)
{
    const struct view *view = drawing->view;
    struct canvas *canvas = drawing->canvas;
    int width = DIALOG_WIDTH - 4;
    int rows = part_list_height(view);
    int foot = clamp(panes_height(drawing, true, width), 0, canvas->height / 4);
    int head = panes_height(drawing, false, width);
    int gaps = (head > 0 && rows > 0) + (foot > 0);
    int room = canvas->height - 4 - foot - gaps;
    head = clamp(head, 0, room - clamp(rows, 0, DIALOG_LIST_MIN_ROWS));
    rows = clamp(rows, 0, room - head);
    int height = head + rows + foot + gaps + 2;

    fade(canvas);
    struct rect box = {(canvas->width - DIALOG_WIDTH) / 2, (canvas->height - 1 - height) / 2,
                       DIALOG_WIDTH, height};
    struct rect inside = widget_box(canvas, box, &view->title, true);
    draw_panes(drawing, false, (struct rect){inside.x + 1, inside.y, width, head});
    int y = inside.y + head + (head > 0);
    part_list(drawing, (struct rect){inside.x, y, inside.width, rows});
    draw_panes(drawing, true,
               (struct rect){inside.x + 1, inside.y + inside.height - foot, width, foot});
}

/* A poster of a link has its code, if the words still fit under it. */
static void draw_link(const struct drawing *drawing, struct rect area)
{
    area = (struct rect){area.x + 1, area.y, area.width - 2, area.height};
    int words = panes_height(drawing, false, area.width);
    int code =
        qr_draw(drawing->canvas, (struct rect){area.x, area.y, area.width, area.height - words},
                drawing->view->qr);
    int gap = code + words < area.height;
    draw_panes(drawing, false, (struct rect){area.x, area.y + code + gap, area.width, words});
}

void layout_view(const struct drawing *drawing)
{
    const struct view *view = drawing->view;
    struct canvas *canvas = drawing->canvas;
    drawing->frame->max_scroll = 0;
    drawing->frame->list = (struct rect){0};
    if (view->board != NULL) {
        (view->board->kind == BOARD_OF_DUNGEON ? dungeon_draw : battle_draw)(drawing);
        board_keys_draw(drawing);
        return;
    }
    if (view->layout == LAYOUT_DIALOG) {
        draw_dialog(drawing);
    } else {
        int top = view->tabs.count > 0 ? 2 : 1;
        struct rect body = {0, top, canvas->width, canvas->height - top - 1};
        if (view->layout == LAYOUT_POSTER && view->link != NULL)
            draw_link(drawing, body);
        else if (view->layout == LAYOUT_POSTER)
            draw_poster(drawing, body);
        else
            layout_columns(drawing, body);
        widget_header(canvas, &view->title, &view->status);
        part_tabs(drawing);
    }
    if (drawing->cursor < view->rows.count && view->rows.items[drawing->cursor]->disabled != NULL)
        part_notice(canvas, STYLE_DIM, view->rows.items[drawing->cursor]->disabled);
    part_keys(drawing);
}
